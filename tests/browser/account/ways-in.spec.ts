import { randomInt, randomUUID } from 'node:crypto';
import { watchScripts } from '../../harness/scripts.ts';
import { expect, expectAccessible, open, test } from '../../harness/test.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function enterCode(page, site, address) {
  await expect(page.getByLabel('Code')).toBeFocused();
  const code = await site.api.mailedCode(address);
  await page.getByLabel('Code').fill(` ${code.slice(0, 3)} ${code.slice(3)} `);
}

test("registering keeps the owner's password when somebody else tries the address too", async ({
  page,
  site,
}) => {
  const email = `${randomUUID().slice(0, 8)}@example.test`;
  await open(page, '/register?next=/user/profile');
  await page.getByLabel('Name').fill('Ana Silva');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill('my password');
  await page.getByLabel('Confirm password').fill('my password');
  await press(page, 'Create account');
  await expect(page.getByLabel('Code')).toBeVisible();

  await site.api.post('user-register', {
    name: 'Other',
    email,
    password: 'theirs',
    re_password: 'theirs',
  });
  await enterCode(page, site, email);
  await press(page, 'Confirm');
  await expect(page.getByLabel('Address')).toBeVisible();
  expect((await site.api.signIn(email, 'my password')).user.name).toBe('Ana Silva');
});

test('an email code signs in and returns, with nothing of Firebase loaded', async ({
  page,
  site,
}) => {
  const { user } = await site.api.register();
  const readScripts = watchScripts(page);
  await open(page, '/user/security');
  await page.getByRole('link', { name: 'Get a code by email' }).click();
  await expect(page.getByLabel('Password')).toBeHidden();
  await page.getByLabel('Email').fill(user.email.toUpperCase());
  await press(page, 'Send the code');
  await enterCode(page, site, user.email);
  await press(page, 'Confirm');
  await expect(page).toHaveURL('/user/security');
  const scripts = await readScripts();
  const holding = (text) => scripts.filter(({ body }) => body.includes(text)).map(({ url }) => url);
  expect(holding('one-time-code')).not.toEqual([]);
  expect(holding('identitytoolkit')).toEqual([]);
});

test('a phone code, read in the outbox, opens an account', async ({ page, context }) => {
  const line = randomInt(1000, 10_000);
  await open(page, '/login?by=phone_code&next=/user/profile');
  await page.getByLabel('Phone').fill(`(425) 555-${line}`);
  await press(page, 'Send the code');

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Open the outbox' }).click();
  const message = (await opened).locator('section', { hasText: `+1425555${line}` });
  await page.getByLabel('Code').fill(/(\d{6}) is your/.exec(await message.textContent())[1]);
  await expectAccessible(page);
  await press(page, 'Confirm');

  await page.getByLabel('Name').fill('Bo Chen');
  await press(page, 'Create account');
  await expect(page.getByLabel('Phone')).toHaveValue(`+1425555${line}`);
  await expect(
    page.getByText('To list a property, add: email, profile picture, and address.'),
  ).toBeVisible();
});

test('a forgotten password is replaced, and the person goes on', async ({ page, site }) => {
  const member = await site.api.register();
  await open(page, '/user/profile');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reset your password');
  await page.getByLabel('Email').fill(member.user.email);
  await press(page, 'Send');
  await enterCode(page, site, member.user.email);
  await page.getByLabel('New password').fill('a new one');
  await page.getByLabel('Confirm password').fill('a new one');
  await press(page, 'Confirm');

  await expect(page).toHaveURL('/user/profile');
  await expect(member.get('get-user-data')).rejects.toThrow('401');
});
