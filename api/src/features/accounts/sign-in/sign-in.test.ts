import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startTestApi } from '../../../testing/test-api.ts';
import { hashSecret } from '../passwords.ts';

const api = await startTestApi();
const { visitor } = api;
const password = 'correct horse';

const register = (email, fields = {}) =>
  visitor.post('user-register', { name: 'Ana', email, password, re_password: password, ...fields });
const lastMail = async (to) => (await visitor.get('outbox', { to })).data[0];
const mailedCode = async (to) => /\d{6}/.exec((await lastMail(to)).text)[0];
const signIn = (email, typed = password) =>
  visitor.post('user_signup', { type: 3, email, password: typed });

describe('registering', () => {
  test('an account works once its address is confirmed', async () => {
    const email = 'ana@example.test';
    await register('  Ana@Example.test ', { mobile: '(206) 555-0142' });
    expect((await signIn(email)).key).toBe('incorrect_details');

    const code = await mailedCode(email);
    const pasted = ` ${code.slice(0, 3)} ${code.slice(3)} `;
    expect((await visitor.get('verify-otp', { email, otp: pasted })).status).toBe(200);

    const { data, token } = await signIn(email);
    expect(data).toMatchObject({ email, name: 'Ana', mobile: '+12065550142', role: 'member' });
    expect(data).not.toHaveProperty('password_hash');
    expect((await api.withToken(token).get('get-user-data')).data.id).toBe(data.id);
    expect(api.logLines.join()).toContain('/api/verify-otp');
    expect(api.logLines.join()).not.toMatch(new RegExp(`otp=|${token}|${password}`));
  });

  test('each wrong field is named', async () => {
    const refusal = await register('nobody', { name: ' ', password: 'short' });
    expect(refusal).toMatchObject({ status: 400, error: true, key: 'invalid_input' });
    expect(refusal.details).toEqual({
      name: { key: 'required', message: 'This is required.' },
      email: { key: 'invalid_email', message: 'Enter a valid email address.' },
      password: { key: 'too_small', message: 'Use at least 6 characters.' },
    });
    const mismatch = await register('b@example.test', { re_password: 'other' });
    expect(mismatch.details.re_password.key).toBe('passwords_differ');
  });

  test('the reply does not reveal an existing account, and its password stays', async () => {
    const { user } = await api.signUp({ password_hash: await hashSecret('the original') });
    expect(await register(user.email)).toEqual(await register('new@example.test'));
    expect((await lastMail(user.email)).subject).toBe('You already have a Terrace account');
    expect((await signIn(user.email, 'the original')).status).toBe(200);
  });

  test('a code works once', async () => {
    const email = 'once@example.test';
    await register(email);
    const otp = await mailedCode(email);
    const replies = await Promise.all(
      [1, 2, 3].map(() => visitor.post('verify-otp', { email, otp })),
    );
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test('a code dies after five wrong tries', async () => {
    const email = 'guess@example.test';
    await register(email);
    const otp = await mailedCode(email);
    for (let tries = 0; tries < 5; tries++)
      await visitor.post('verify-otp', { email, otp: 'wrong' });
    expect((await visitor.post('verify-otp', { email, otp })).details.otp.key).toBe('wrong_code');
  });

  test('a code expires', async () => {
    const email = 'late@example.test';
    await register(email);
    await sql`update one_time_codes set expires_at = expires_at - interval '10 minutes'
      where address = ${email}`.execute(api.db);
    const late = await visitor.post('verify-otp', { email, otp: await mailedCode(email) });
    expect(late.details.otp.key).toBe('wrong_code');
  });

  test('an address gets five codes an hour', async () => {
    const statuses = [];
    for (let sends = 0; sends < 6; sends++)
      statuses.push((await register('often@example.test')).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });
});

describe('when a stranger uses the same address', () => {
  const strangers = { name: 'Stranger', password: 'their own', re_password: 'their own' };
  const confirm = async (email, fields = {}) =>
    visitor.post('verify-otp', { email, otp: await mailedCode(email), ...fields });

  test("the owner's password picks the owner's registration", async () => {
    const email = 'twice@example.test';
    await register(email);
    await register(email, strangers);
    await confirm(email, { password });
    expect((await signIn(email, strangers.password)).status).toBe(401);
    expect((await signIn(email)).data.name).toBe('Ana');
  });

  test.each([
    ['registering', (email) => register(email)],
    ['asking', (email) => visitor.post('get-otp', { email })],
  ])(
    "a code alone never gives the stranger's password to an owner who is %s",
    async (way, begin) => {
      const email = `${way}@example.test`;
      await begin(email);
      await register(email, strangers);
      const { auth_id } = await confirm(email);
      expect((await visitor.post('user_signup', { auth_id })).data).toMatchObject({
        email,
        name: '',
        has_password: false,
      });
      expect((await signIn(email, strangers.password)).status).toBe(401);
    },
  );

  test('asking for the code again is no second registration', async () => {
    const email = 'again@example.test';
    await register(email);
    await register(email);
    await confirm(email);
    expect((await signIn(email)).status).toBe(200);
  });
});

describe('signing in by code', () => {
  async function ticketFor(typed, address) {
    await visitor.get('get-otp', { email: '', number: '', ...typed });
    return (await visitor.get('verify-otp', { ...typed, otp: await mailedCode(address) })).auth_id;
  }
  const byCode = async (typed, address) =>
    visitor.post('user_signup', { type: 1, name: 'Bo', auth_id: await ticketFor(typed, address) });

  test('the national and international spellings of a number reach one account', async () => {
    await api.settingsStore.update({ phone_country: 'GB' });
    const first = await byCode({ number: '020 7946 0958' }, '+442079460958');
    await api.settingsStore.update({ phone_country: 'US' });
    const second = await byCode({ number: '+44 (0)20-7946-0958' }, '+442079460958');
    expect(first.data).toMatchObject({
      name: 'Bo',
      mobile: '+442079460958',
      is_mobile_confirmed: true,
    });
    expect(second.data.id).toBe(first.data.id);
  });

  test('an email code reaches the account, however the address is typed', async () => {
    const { user } = await api.signUp();
    expect((await byCode({ email: ` ${user.email.toUpperCase()} ` }, user.email)).data.id).toBe(
      user.id,
    );
  });

  test('a code can be typed with Arabic digits', async () => {
    const email = 'digits@example.test';
    await visitor.post('get-otp', { email });
    const otp = (await mailedCode(email)).replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
    expect((await visitor.post('verify-otp', { email, otp })).status).toBe(200);
  });

  test('a number that was only typed into a profile opens nothing', async () => {
    const { user } = await api.signUp({ mobile: '+12065550177' });
    expect((await byCode({ number: user.mobile }, user.mobile)).data.id).not.toBe(user.id);
  });

  test('a ticket works once, briefly, and only for its own address', async () => {
    const { user } = await api.signUp();
    const email = 'ticket@example.test';
    const auth_id = await ticketFor({ email }, email);
    const use = () => visitor.post('user_signup', { type: 3, auth_id, email: user.email });
    const replies = await Promise.all([use(), use(), use()]);
    expect(replies.flatMap(({ data }) => data?.email ?? [])).toEqual([email]);

    const late = await ticketFor({ email }, email);
    await sql`update sign_in_tickets set expires_at = expires_at - interval '5 minutes'`.execute(
      api.db,
    );
    for (const proof of [late, String(user.id), 'a.b.c']) {
      expect((await visitor.post('user_signup', { type: 0, auth_id: proof })).key).toBe(
        'sign_in_expired',
      );
    }
  });

  test('a method that the operator has switched off is refused, except to staff', async () => {
    const password_hash = await hashSecret(password);
    const [member, admin] = [
      await api.signUp({ password_hash }),
      await api.signUp({ password_hash, role: 'admin' }),
    ];
    const { sign_in_methods } = await api.settingsStore.read();
    await api.settingsStore.update({ sign_in_methods: ['phone_code', 'google'] });
    const replies = [
      await visitor.get('sign-in-options'),
      await visitor.post('get-otp', { email: member.user.email }),
      await signIn(member.user.email),
      await signIn(admin.user.email),
    ];
    await api.settingsStore.update({ sign_in_methods });
    expect(replies[0].data).toEqual({ methods: ['phone_code'], firebase: null });
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 403, 200]);
  });

  test('demo mode lets members in, but changes nothing and opens no account', async () => {
    const member = await api.signUp();
    await api.settingsStore.update({ demo_mode: true });
    const replies = [
      await byCode({ email: member.user.email }, member.user.email),
      await byCode({ email: 'guest@example.test' }, 'guest@example.test'),
      await member.post('delete_user'),
      await visitor.get('forgot-password', { email: member.user.email }),
    ];
    await api.settingsStore.update({ demo_mode: false });
    expect(replies.map(({ key }) => key)).toEqual([
      undefined,
      'demo_mode',
      'demo_mode',
      'demo_mode',
    ]);
  });
});

describe('a forgotten password', () => {
  const chosen = { password: 'a new one', re_password: 'a new one' };

  test('is replaced with the mailed code, which ends sessions and a lock-out', async () => {
    const member = await api.signUp({ password_hash: await hashSecret(password) });
    const { email } = member.user;
    for (let guesses = 0; guesses < 10; guesses++)
      expect((await signIn(email, 'guess')).status).toBe(401);
    expect(await signIn(email)).toMatchObject({ status: 429, key: 'too_many_attempts' });

    await visitor.get('forgot-password', { email });
    const otp = await mailedCode(email);
    expect((await visitor.post('verify-otp', { email, otp })).status).toBe(400);
    await visitor.post('reset-password', { email, otp, ...chosen });

    expect((await member.get('get-user-data')).status).toBe(401);
    expect((await signIn(email)).status).toBe(401);
    expect((await signIn(email, chosen.password)).status).toBe(200);
    expect((await visitor.post('reset-password', { email, otp, ...chosen })).status).toBe(400);
  });

  test.each(['forgot-password', 'get-otp'])(
    '%s does not reveal who has an account',
    async (path) => {
      const { user } = await api.signUp();
      expect(await visitor.post(path, { email: user.email })).toEqual(
        await visitor.post(path, { email: 'nobody@example.test' }),
      );
    },
  );
});
