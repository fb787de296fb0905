import { MEMBER_PASSWORD } from '../../harness/api-client.ts';
import { demoAccount, expect, expectAccessible, open, openAs, test } from '../../harness/test.ts';
import { takeFreePackage } from './steps.ts';

const card = (page, name) => page.getByRole('region', { name, exact: true });

test('packages compare over all seven features without JavaScript', async ({
  newVisitor,
  site,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto(`${site.url}/subscription-plan`);

  await expect(card(page, 'Plus')).toContainText('$19.00 for 30 days');
  await expect(card(page, 'Plus').getByRole('definition')).toHaveText([
    '10',
    '2',
    'Not included',
    'Not included',
    'Included',
    'Included',
    'Not included',
  ]);
  await expect(card(page, 'Agency').getByRole('definition').first()).toHaveText('Unlimited');
});

test('a visitor signs in, takes the free package and returns to what they were doing', async ({
  page,
  site,
}) => {
  const { user } = await site.api.register();
  await open(page, '/subscription-plan?next=/user/subscription');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Start for free' }).click();
  await page.getByLabel('Email').fill(user.email);
  await page.getByLabel('Password').fill(MEMBER_PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await takeFreePackage(page);

  await expect(page).toHaveURL('/user/subscription');
  await expect(page.getByRole('definition')).toHaveText(['0 of 3 used']);
  await expect(page.getByText('30 days left')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Transactions' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(
    /Free\$0\.00.*No charge.*Completed/,
  );
  await expectAccessible(page);
});

test('taking a package never leads to another site, and a paid one needs a way to pay', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openAs(page, await site.api.register(), '/subscription-plan?next=//elsewhere.localhost/');
  await takeFreePackage(page);
  await expect(card(page, 'Free').getByText('Active')).toBeVisible();
  expect(new URL(page.url()).pathname).toBe('/subscription-plan');

  const admin = await demoAccount(site, 'admin');
  await admin.send('PATCH', 'admin/billing', { bank_transfer_enabled: false });
  try {
    await page.getByRole('button', { name: 'Choose Plus' }).click();
    await expect(page.getByRole('dialog')).toContainText('No payment method is enabled');
  } finally {
    await admin.send('PATCH', 'admin/billing', { bank_transfer_enabled: true });
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Ask us for this package' }).click();
  await expect(page).toHaveURL('/contact-us');
});
