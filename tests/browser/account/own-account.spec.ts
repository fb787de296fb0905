import { readFile } from 'node:fs/promises';
import { TOTP } from 'otpauth';
import { MEMBER_PASSWORD } from '../../harness/api-client.ts';
import {
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
  photo,
  test,
} from '../../harness/test.ts';

const press = (place, name) => place.getByRole('button', { name, exact: true }).click();
const row = (page, name) => page.getByRole('group', { name, exact: true });

async function downloadedBy(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFile(await download.path(), 'utf8');
}

test('the whole profile is saved', async ({ page, context, site }) => {
  const member = await site.api.register();
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 47.6, longitude: -122.3 });
  await openAs(page, member, '/user/profile');
  await page.getByLabel('Profile picture').setInputFiles(await photo());
  await page.getByLabel('Phone').fill('206 555 0142');
  await page.getByLabel('Address').fill('12 Quay Street');
  await page.getByLabel('Instagram').fill('ana.homes');
  await page.getByRole('checkbox', { name: 'Announcements' }).uncheck();
  await press(page, 'Use my location');
  await expect(page.getByText('47.6000, -122.3000')).toBeVisible();
  await press(page, 'Save profile');

  await expect(page.getByText('To list a property')).toBeHidden();
  expect((await member.get('get-user-data')).data).toMatchObject({
    mobile: '+12065550142',
    instagram_id: 'ana.homes',
    latitude: 47.6,
    muted_topics: ['news'],
  });

  await test.step('the account pages are beside the page, and behind a button on a phone', async () => {
    const menu = page.getByRole('navigation', { name: 'Account pages' });
    await menu.getByRole('link', { name: 'Security' }).click();
    await page.setViewportSize({ width: 360, height: 740 });
    await menu.getByRole('button', { name: 'Security' }).click();
    await menu.getByRole('link', { name: 'Profile' }).click();
    await expect(menu.getByRole('link')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Save profile' })).toBeInViewport();
  });
});

test('the email address, the password and other sessions are changed under Security', async ({
  page,
  site,
}) => {
  const member = await site.api.register();
  const elsewhere = await site.api.signIn(member.user.email, MEMBER_PASSWORD);
  const email = `new.${member.user.email}`;
  const dialog = page.getByRole('dialog');
  await openAs(page, member, '/user/security');
  await expect(page.getByText('This device')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'End');
  await expect.poll(() => elsewhere.get('get-user-data').catch(String)).toContain('401');

  await press(row(page, 'Email'), 'Change');
  await dialog.getByLabel('Email').fill(email);
  await dialog.getByLabel('Current password').fill(MEMBER_PASSWORD);
  await press(dialog, 'Send the code');
  await expect(dialog.getByLabel('Code')).toBeVisible();
  await dialog.getByLabel('Code').fill(await site.api.mailedCode(email));
  await press(dialog, 'Confirm');
  await expect(row(page, 'Email')).toContainText(email);

  await press(row(page, 'Password'), 'Change');
  await dialog.getByLabel('Current password').fill(MEMBER_PASSWORD);
  await dialog.getByLabel('New password').fill('a new one');
  await dialog.getByLabel('Confirm password').fill('a new one');
  await press(dialog, 'Save password');
  await expect(dialog).toBeHidden();
  expect((await site.api.signIn(email, 'a new one')).user.id).toBe(member.user.id);
});

test('the number in a profile is confirmed under Security', async ({ page, site }) => {
  const member = await site.api.register();
  const line = String(member.user.id).padStart(4, '0');
  await member.submit('update_profile', { mobile: `(253) 555-${line}` });
  const dialog = page.getByRole('dialog');
  await openAs(page, member, '/user/security');
  await expect(row(page, 'Phone')).toContainText('Not confirmed');

  await press(row(page, 'Phone'), 'Confirm');
  await dialog.getByLabel('Current password').fill(MEMBER_PASSWORD);
  await press(dialog, 'Send the code');
  await expect(dialog.getByLabel('Code')).toBeVisible();
  await dialog.getByLabel('Code').fill(await site.api.mailedCode(`+1253555${line}`));
  await press(dialog, 'Confirm');
  await expect(page.getByText('You can now sign in with this number.')).toBeVisible();
  await expect(row(page, 'Phone')).not.toContainText('Not confirmed');
});

test('an authenticator is set up, and then asked for', async ({
  page,
  site,
  newVisitor,
  consoleWatch,
}) => {
  const member = await site.api.register();
  const dialog = page.getByRole('dialog');
  await openAs(page, member, '/user/security');
  await press(page, 'Set up');
  await dialog.getByLabel('Current password').fill(MEMBER_PASSWORD);
  await press(dialog, 'Continue');
  const secret = (await dialog.locator('pre').innerText()).replaceAll(' ', '');
  await dialog.getByLabel('Code from the app').fill(new TOTP({ secret }).generate());
  await expectAccessible(page);
  await press(dialog, 'Confirm');
  const recoveryCodes = await downloadedBy(page, () => press(dialog, 'Download'));

  consoleWatch.allow(/401/);
  const later = await newVisitor();
  await open(later, `${site.url}/user/security`);
  await later.getByLabel('Email').fill(member.user.email);
  await later.getByLabel('Password').fill(MEMBER_PASSWORD);
  await press(later, 'Sign in');
  await later.getByLabel('Code from the app').fill(recoveryCodes.split('\n')[0]);
  await press(later, 'Confirm');
  await expect(later.getByText('7 recovery codes left')).toBeVisible();
});

test('a person downloads their data and deletes their account', async ({ page, site }) => {
  const member = await site.api.register();
  await openAs(page, member, '/user/security');
  const data = JSON.parse(await downloadedBy(page, () => press(page, 'Download')));
  expect(data.profile.email).toBe(member.user.email);

  await press(page, 'Delete');
  await page.getByLabel('Current password').fill(MEMBER_PASSWORD);
  await press(page, 'Delete my account for good');
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect(site.api.signIn(member.user.email, MEMBER_PASSWORD)).rejects.toThrow('401');
});

test('an agent applies, is refused, applies again and is verified', async ({ page, site }) => {
  const [member, admin] = [await site.api.register(), await demoAccount(site, 'admin')];
  const decide = (decision, input?) =>
    admin.post(`admin/verifications/${member.user.id}/${decision}`, input);
  await openAs(page, member, '/user/verification-form?next=/user/profile');
  await press(page, 'Send for review');
  await expect(page.getByText('Identity document or licence is required.')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Full legal name').fill('Ana');
  await page.getByLabel('With an agency').check();
  await page.getByLabel('Years of experience').fill('4');
  await page.getByLabel('Main kind of property').selectOption('Land');
  await page.getByLabel('Sales').check();
  await page.getByLabel('Valuation').check();
  await page.getByLabel('Anything else').fill('<b>Nothing</b>');
  await page.getByLabel('Identity document').setInputFiles({
    name: 'licence.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-1.4'),
  });
  await press(page, 'Send for review');
  await expect(page.getByText('In review')).toBeInViewport();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  expect(await downloadedBy(page, () => press(page, 'licence.pdf'))).toBe('%PDF-1.4');

  await decide('reject', { reason: 'Give your surname too.' });
  await page.reload();
  await expect(page.getByText('Give your surname too.')).toBeVisible();
  await page.getByLabel('Full legal name').fill('Ana Silva');
  await press(page, 'Send again');
  await expect(page.getByRole('definition')).toHaveText([
    'Ana Silva',
    'With an agency',
    '4',
    'Land',
    'Sales, Valuation',
    'licence.pdf',
    '<b>Nothing</b>',
  ]);

  await decide('approve');
  await page.reload();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL('/user/profile');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});

test('demo mode and deactivation say why they refuse', async ({ page, site, consoleWatch }) => {
  const [member, admin] = [await site.api.register(), await demoAccount(site, 'admin')];
  consoleWatch.allow(/403/);
  await openAs(page, member, '/user/profile');
  await admin.send('PATCH', 'admin/settings', { demo_mode: true });
  try {
    await press(page, 'Save profile');
    await expect(page.getByText('This is not allowed in demo mode.')).toBeVisible();
  } finally {
    await admin.send('PATCH', 'admin/settings', { demo_mode: false });
  }

  await admin.post(`admin/users/${member.user.id}/deactivate`);
  await press(page, 'Save profile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
  await expect(page.getByText('Your account has been deactivated by the operator.')).toBeVisible();
});

test('each thing that stands in the way of listing leads to its page', async ({ page, site }) => {
  const [member, admin] = [await site.api.register(), await demoAccount(site, 'admin')];
  const requireVerification = (isRequired) =>
    admin.send('PATCH', 'admin/settings', { verification_required_for_user: isRequired });
  await requireVerification(true);
  try {
    await openAs(page, member, '/user/security');
    for (const [action, path] of [
      ['Complete profile', '/user/profile'],
      ['Go to verification', '/user/verification-form'],
      ['Choose a package', '/subscription-plan'],
    ]) {
      await page.getByRole('banner').getByRole('link', { name: 'List a property' }).click();
      await page.getByRole('main').getByRole('link', { name: action }).click();
      await expect(page).toHaveURL(
        ({ pathname, searchParams }) => pathname === path && searchParams.has('next'),
      );
    }
  } finally {
    await requireVerification(false);
  }
});
