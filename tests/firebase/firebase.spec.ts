import { randomUUID } from 'node:crypto';
import { MEMBER_PASSWORD } from '../harness/api-client.ts';
import { expect, expectAccessible, open } from '../harness/test.ts';
import { callFirebase, lastSent, providerToken, test } from './emulator.ts';

const newEmail = () => `${randomUUID().slice(0, 8)}@example.test`;

async function signInWithForm(page, email, password) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

async function registerWithForm(page, email) {
  await open(page, '/register?next=/user/profile');
  await page.getByLabel('Name').fill('Fern Base');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill('firebase password');
  await page.getByLabel('Confirm password').fill('firebase password');
  await page.getByRole('button', { name: 'Create account' }).click();
}

test('an email account works once its link is opened', async ({ page, consoleWatch }) => {
  const email = newEmail();
  await registerWithForm(page, email);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Check your email');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();

  consoleWatch.allow(/403/);
  await signInWithForm(page, email, 'firebase password');
  await expect(page.getByRole('alert')).toContainText('Confirm your email address');
  await expectAccessible(page);

  const { oobCode } = await lastSent('oobCodes', { email, requestType: 'VERIFY_EMAIL' });
  await callFirebase('update', { oobCode });
  await signInWithForm(page, email, 'firebase password');
  await expect(page.getByLabel('Name')).toHaveValue('Fern Base');
});

test('a phone number in its national spelling signs in', async ({ page, consoleWatch }) => {
  // The emulator has no reCAPTCHA to describe, and the SDK goes on without.
  consoleWatch.allow(/recaptchaConfig|400/);
  await open(page, '/login?by=phone_code&next=/user/profile');
  await page.getByLabel('Phone').fill('(206) 555-0188');
  await page.getByRole('button', { name: 'Send the code' }).click();
  await page.getByLabel('Code').fill('1');
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByRole('alert')).toHaveText('That code is wrong or has expired.');

  const { code } = await lastSent('verificationCodes', { phoneNumber: '+12065550188' });
  await page.getByLabel('Code').fill(code);
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByLabel('Phone')).toHaveValue('+12065550188');
});

test("Firebase's refusals have their messages", async ({ page, consoleWatch }) => {
  consoleWatch.allow(/40[01]|apis\.google\.com/);
  const email = newEmail();
  const alert = page.getByRole('main').getByRole('alert');
  await open(page, '/login');
  await signInWithForm(page, email, 'any password');
  await expect(alert).toHaveText('There is no account with this email address.');

  const { localId } = await callFirebase('signUp', { email, password: 'the password' });
  await signInWithForm(page, email, 'any password');
  await expect(alert).toHaveText('The password is wrong.');

  await callFirebase('update', { localId, disableUser: true }, true);
  await signInWithForm(page, email, 'the password');
  await expect(alert).toHaveText('This account has been disabled.');

  await page.getByRole('button', { name: 'Continue with Google' }).click();
  await expect(page.getByText('The sign-in service has a problem.')).toBeVisible();

  await registerWithForm(page, email);
  await expect(alert).toContainText('already in use');
});

test('a password that is kept here still signs in', async ({ page, site, consoleWatch }) => {
  consoleWatch.allow(/400/);
  const { user } = await site.api.register();
  await open(page, '/login?next=/user/profile');
  await signInWithForm(page, user.email, MEMBER_PASSWORD);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your profile');
});

test("a forgotten password gets Firebase's link", async ({ page }) => {
  const email = newEmail();
  await callFirebase('signUp', { email, password: 'the password' });
  await open(page, '/forgot-password');
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('a link for a new password is on its way')).toBeVisible();
  expect(await lastSent('oobCodes', { email, requestType: 'PASSWORD_RESET' })).toBeDefined();
});

for (const [provider, type] of [
  ['google.com', 0],
  ['apple.com', 2],
] as const) {
  test(`${provider} links to an account only by a verified address`, async ({ site }) => {
    const { user } = await site.api.register();
    const signIn = async (claims) =>
      site.api.post('user_signup', {
        type,
        email: user.email,
        auth_id: await providerToken(provider, { sub: randomUUID(), ...claims }),
      });

    await expect(signIn({ email: user.email, email_verified: false })).rejects.toThrow('403');
    expect((await signIn({ email: user.email, email_verified: true })).data.id).toBe(user.id);

    const email = newEmail();
    const { data: newcomer } = await signIn({ email, email_verified: true });
    expect(newcomer.email).toBe(email);
    expect(newcomer.id).not.toBe(user.id);
  });
}

test('neither a bare user id nor an anonymous user signs in', async ({ site }) => {
  const { localId, idToken } = await callFirebase('signUp', {});
  await expect(site.api.post('user_signup', { type: 0, auth_id: localId })).rejects.toThrow('401');
  await expect(site.api.post('user_signup', { type: 0, auth_id: idToken })).rejects.toThrow('403');
});
