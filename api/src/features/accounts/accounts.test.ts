import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startTestApi } from '../../testing/test-api.ts';
import { testPhoto } from '../../testing/test-photo.ts';
import { issueOperatorKey } from './operator-key.ts';
import { hashSecret } from './passwords.ts';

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

describe('sessions', () => {
  test('signing out ends the session', async () => {
    const member = await api.signUp();
    await member.post('before-logout');
    expect(await member.get('get-user-data')).toMatchObject({ status: 401, key: 'not_signed_in' });
  });

  test('a deactivated account can neither sign in nor use its session', async () => {
    const member = await api.signUp({
      is_active: false,
      password_hash: await hashSecret(password),
    });
    expect((await signIn(member.user.email)).key).toBe('account_deactivated');
    expect((await member.get('get-user-data')).key).toBe('account_deactivated');
  });

  test('a new operator key replaces the previous one', async () => {
    const first = await issueOperatorKey(api.db);
    const second = await issueOperatorKey(api.db, first);
    expect((await api.withToken(first).get('get-user-data')).status).toBe(401);
    expect((await api.withToken(second).get('get-user-data')).data.role).toBe('admin');
  });
});

describe('the profile', () => {
  test('an update changes the given fields of the caller only', async () => {
    const [member, other] = [await api.signUp(), await api.signUp()];
    const { data } = await member.submit('update_profile', {
      userid: other.user.id,
      role: 'admin',
      twiiter_id: 'ana',
      notification: '0',
      profile: await testPhoto(),
    });
    expect(data).toMatchObject({
      id: member.user.id,
      role: 'member',
      twiiter_id: 'ana',
      notification: 0,
      address: '1 Test Street',
    });
    expect((await api.server.inject(new URL(data.profile).pathname)).statusCode).toBe(200);
    expect(await api.images.read(member.user.picture)).toBeUndefined();
    expect((await other.get('get-user-data')).data.twiiter_id).toBe('');
  });

  test('a bad phone number or another email is refused', async () => {
    const member = await api.signUp();
    const update = (fields) => member.post('update_profile', fields);
    expect((await update({ mobile: '12' })).details.mobile.key).toBe('invalid_phone');
    expect((await update({ email: 'else@example.test' })).details.email.key).toBe(
      'email_needs_code',
    );
  });
});
