import { MEMBER_PASSWORD } from '../../harness/api-client.ts';
import { expect, expectAccessible, open, openAs, photo, test } from '../../harness/test.ts';

async function signInWithForm(page, email, password = MEMBER_PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test('a form names each mistake beside its field and keeps what was typed', async ({ page }) => {
  await open(page, '/register');
  await page.getByLabel('Email').fill('not an address');
  await page.getByLabel('Password', { exact: true }).fill('abc');
  await expect(page.getByText('Easy to guess')).toBeVisible();
  await page.getByLabel('Confirm password').fill('abd');
  await page.keyboard.press('Enter');

  await expect(page.getByLabel('Name')).toBeFocused();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Name is required.');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(
    'Enter a valid email address.',
  );
  await expect(page.getByLabel('Password', { exact: true })).toHaveAccessibleDescription(
    'Use at least 6 characters.',
  );
  await expect(page.getByLabel('Confirm password')).toHaveAccessibleDescription(
    'The passwords do not match.',
  );
  await expect(page.getByLabel('Email')).toHaveValue('not an address');
  await expectAccessible(page);
});

test('signing in returns to the page that asked for it', async ({ page, site, consoleWatch }) => {
  const { user } = await site.api.register();
  await open(page, '/user/profile');
  await expect(page).toHaveURL('/login?next=%2Fuser%2Fprofile');

  consoleWatch.allow(/401/);
  await signInWithForm(page, user.email, 'not the password');
  await expect(page.getByRole('alert')).toHaveText(
    'The email address or the password is incorrect.',
  );

  await signInWithForm(page, user.email);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your profile');
  await expectAccessible(page);
});

test('signing in never leads to another site', async ({ page, site }) => {
  const { user } = await site.api.register();
  await open(page, `/login?next=${encodeURIComponent('//elsewhere.localhost/')}`);
  await signInWithForm(page, user.email);
  await expect(page).toHaveURL('/');
});

test('signing out in one tab closes private pages in the others', async ({
  page,
  context,
  site,
}) => {
  const member = await site.api.register();
  await openAs(page, member, '/user/profile');
  const otherTab = await context.newPage();
  await open(otherTab, '/user/profile');

  await otherTab.getByRole('button', { name: 'Your account' }).click();
  await otherTab.getByRole('button', { name: 'Sign out' }).click();

  await expect(otherTab).toHaveURL('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
  expect(await page.evaluate(() => localStorage.getItem('root'))).not.toContain(member.user.email);
  await expect.poll(() => member.get('get-user-data').catch(String)).toContain('401');
});

test('a session that the server has ended leads back to sign-in, and says why', async ({
  page,
  site,
  consoleWatch,
}) => {
  const member = await site.api.register();
  await member.post('before-logout');
  consoleWatch.allow(/401/);
  await openAs(page, member, '/user/profile');
  await expect(page).toHaveURL('/login?next=%2Fuser%2Fprofile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
  await expect(page.getByText('Your session has ended. Please sign in again.')).toBeVisible();
});

test('a refused picture says why and keeps the rest of the profile form', async ({
  page,
  site,
  consoleWatch,
}) => {
  await openAs(page, await site.api.register(), '/user/profile');
  await page.getByLabel('Address').fill('12 Quay Street');
  await page.getByLabel('Profile picture').setInputFiles(await photo('tiny.jpg', 60, 60));
  consoleWatch.allow(/400/);
  await page.getByRole('button', { name: 'Save profile' }).click();

  await expect(page.getByLabel('Profile picture')).toHaveAccessibleDescription(
    'tiny.jpg is 60 × 60 pixels; it must be at least 120 × 120.',
  );
  await expect(page.getByLabel('Address')).toHaveValue('12 Quay Street');
});
