import { readFile } from 'node:fs/promises';
import { startFakeGateways } from '../../fakes/gateways/all.ts';
import { interceptProviders, TEST_CARDS } from '../../fakes/gateways/stripe-js.ts';
import { startSite } from '../../harness/site.ts';
import {
  test as base,
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
} from '../../harness/test.ts';
import { beginCheckout, payByTransfer, sendBankReceipt } from './steps.ts';

// A site of its own, whose providers are fakes.
const test = base.extend({
  fakes: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const fakes = await startFakeGateways();
      await provide(fakes);
      fakes.close();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ fakes }, provide) => {
      const site = await startSite({ env: fakes.env });
      await provide(site);
      await site.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  outside: [
    async ({ context, fakes }, provide) => {
      await provide(await interceptProviders(context, fakes.named('stripe')));
      expect(fakes.takeBrokenRules()).toEqual([]);
    },
    { auto: true },
  ],
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

const GATED = /status of 403.*get_property/;

async function premiumPath(site) {
  const { data } = await site.api.get('get-property-list', { get_all_premium_properties: 1 });
  return `/properties-details/${data[0].slug_id}`;
}

test('staff set up Stripe, a card lifts a gate, and a refund shuts it again', async ({
  page,
  site,
  fakes,
  outside,
  newVisitor,
  consoleWatch,
}) => {
  consoleWatch.allow(GATED);
  const { keys } = fakes.named('stripe');
  const staff = await newVisitor();
  await openAs(staff, await demoAccount(site, 'admin'), `${site.url}/admin/gateways`);
  const stripe = staff.getByRole('row', { name: 'Stripe' });
  await button(stripe, 'Set up').click();
  await staff.getByLabel('Publishable key').fill(keys.public_key);
  await staff.getByLabel('Secret key').fill(keys.secret_key);
  await staff.getByLabel('Webhook signing secret').fill(keys.webhook_secret);
  await expectAccessible(staff);
  await button(staff, 'Save').click();
  await button(stripe, 'Test keys').click();
  await expect(staff.getByText('Stripe accepts the keys')).toBeVisible();

  const listing = await premiumPath(site);
  await openAs(page, await site.api.register('=Card Buyer'), listing);
  const gate = page.getByRole('main').getByRole('link', { name: 'See packages' });
  await gate.click();
  await page.evaluate(() => (window.wasNotReloaded = true));
  await button(page, 'Choose Plus').click();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expectAccessible(page);
  expect(outside).toEqual([]);
  await button(page, 'Continue').click();

  await page.getByLabel('Card number').fill(TEST_CARDS.declined);
  await button(page, 'Pay $19.00').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'Your card was declined.' }),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Card number').fill(TEST_CARDS.good);
  await button(page, 'Pay $19.00').click();
  await expect(page).toHaveURL(listing);
  await expect(page.getByText('Your Plus package is now active.')).toBeVisible();
  await expect(heading(page, 'Your payment')).toBeHidden();
  await expect(gate).toBeHidden();
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);

  await open(staff, `${site.url}/admin/transactions?method=stripe`);
  await button(staff, 'Details').click();
  await button(staff, 'Refund').click();
  await expect(staff.getByLabel('Amount')).toHaveValue('19');
  await button(staff, 'Refund').click();
  await expect(staff.getByRole('row', { name: 'Card Buyer' })).toContainText('Refunded');
  expect(fakes.named('stripe').payments).toMatchObject([{ amount: 1900, refunds: [1900] }]);
  await expect(gate).toBeVisible();

  const download = staff.waitForEvent('download');
  await button(staff, 'Export CSV').click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  expect(lines).toEqual([
    expect.stringContaining('"receipt"'),
    expect.stringContaining(`"'=Card Buyer"`),
  ]);
  await open(staff, `${site.url}/admin/transactions`);
  await expect(staff.getByText('USD 597.00').first()).toBeVisible();
  await expectAccessible(staff);
});

test('on a provider’s page a buyer cancels, is declined, and pays while the server is killed', async ({
  page,
  site,
  fakes,
  outside,
  consoleWatch,
}) => {
  const admin = await demoAccount(site, 'admin');
  for (const { name, keys } of fakes.all) {
    await admin.send('PUT', `admin/gateways/${name}`, { ...keys, is_enabled: true });
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await openAs(page, await site.api.register(), '/subscription-plan?next=/user/subscription');

  for (const [method, choice, outcome] of [
    ['Flutterwave', 'cancel', 'Payment cancelled'],
    ['Paystack', 'decline', 'Payment failed'],
  ]) {
    await beginCheckout(page, 'Plus', method);
    await page.getByRole('link', { name: choice }).click();
    await expect(heading(page, outcome)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Try again' }).click();
  }

  consoleWatch.allow(/net::ERR_/);
  const capture = fakes.named('paypal').hold(/capture$/);
  await beginCheckout(page, 'Plus', 'PayPal');
  await page.getByRole('link', { name: 'pay' }).click();
  await capture.isReached;
  await expect(heading(page, 'Waiting for confirmation')).toBeVisible();
  await site.restart('SIGKILL');
  capture.release();
  await page.reload();
  await expect(page).toHaveURL('/user/subscription');
  await expect(heading(page, 'Plus')).toHaveCount(1);
  expect(outside).toEqual([]);
});

test('a bank receipt is rejected, sent again and approved, and the buyer sees each step', async ({
  page,
  site,
  newVisitor,
  consoleWatch,
}) => {
  const buyer = await site.api.register('Transfer Buyer');
  await page.setViewportSize({ width: 360, height: 740 });
  await openAs(page, buyer, '/subscription-plan');
  await beginCheckout(page, 'Professional', 'Bank transfer');
  await expect(page.getByRole('definition')).toContainText([
    /0000 1234 5678/,
    /\$79\.00/,
    /^\w{4}-\w{4}-\w{4}$/,
  ]);
  await button(page, 'Send receipt').click();
  await expect(page.getByText("Choose the receipt's file.")).toBeVisible();
  consoleWatch.allow(/status of 400.*upload-bank-receipt-file/);
  await page
    .getByLabel('Bank receipt')
    .setInputFiles({ name: 'receipt.pdf', mimeType: 'application/pdf', buffer: Buffer.from('MZ') });
  await button(page, 'Send receipt').click();
  await expect(page.getByText('The receipt must be a PDF, JPEG or PNG file.')).toBeVisible();
  await expectAccessible(page);
  await sendBankReceipt(page);

  const staff = await newVisitor();
  await openAs(staff, await demoAccount(site, 'admin'), `${site.url}/admin/bank-receipts`);
  await expect(staff.getByText('Transfer Buyer · Professional').first()).toBeVisible();
  await expectAccessible(staff);
  await staff.keyboard.press('j');
  await staff.keyboard.press('r');
  await staff.getByLabel('Reason').fill('The date is cut off.');
  await button(staff.getByRole('dialog'), 'Reject').click();
  await expect(page.getByRole('main').getByText('The date is cut off.')).toBeVisible();
  await sendBankReceipt(page);

  consoleWatch.allow(GATED);
  const other = await newVisitor();
  await openAs(other, await site.api.register(), `${site.url}/subscription-plan`);
  await payByTransfer(other, 'Plus');
  await open(other, site.url + (await premiumPath(site)));
  const gate = other.getByRole('main').getByRole('link', { name: 'See packages' });
  await expect(gate).toBeVisible();

  await open(staff, `${site.url}/admin/bank-receipts`);
  await staff.getByLabel('Select all').check();
  await button(staff, 'Approve').click();
  await expect(staff.getByText('No receipts are waiting')).toBeVisible();
  await expect(gate).toBeHidden();
  await expect(heading(page, 'Payment received')).toBeVisible();

  await page.getByRole('link', { name: 'See the receipt' }).click();
  await expect(page.getByRole('row')).toHaveText([
    'DescriptionAmount',
    /Professional · 90 daysUSD\s72\.98/,
    /Sales tax · 8\.25%USD\s6\.02/,
    /Total paidUSD\s79\.00/,
  ]);
  await expectAccessible(page);
  await open(page, `/ar${new URL(page.url()).pathname}`);
  await page.emulateMedia({ media: 'print' });
  await expect(heading(page, 'إيصال')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  await open(page, '/user/transaction-history');
  await expect(page.getByRole('link', { name: /^Receipt R-\d{6}$/ })).toBeVisible();
  await page.getByLabel('Way to pay').selectOption('Online payment');
  await expect(page.getByText('No transactions match')).toBeVisible();
});

test('staff make a package, give it away, and change the tax', async ({
  page,
  site,
  consoleWatch,
}) => {
  const { user } = await site.api.register('Lucky Member');
  await openAs(page, await demoAccount(site, 'admin'), '/admin/packages');
  await button(page, 'Add a package').click();
  await page.getByLabel('Name').fill('Weekend');
  await page.getByLabel('Price').fill('4.5');
  await page.getByLabel('Length').fill('2');
  await button(page, 'Save').click();
  await expect(page.getByText('Include at least one feature.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Property listings' }).check();
  await page.getByLabel('Limit: Property listings').fill('2');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: 'Weekend' })).toContainText(
    'Property listings (2)$4.502 days',
  );

  await page.getByRole('link', { name: 'Subscriptions' }).click();
  await button(page, 'Give a package').click();
  await page.getByLabel("Member's email").fill(user.email);
  await page.getByRole('dialog').getByLabel('Package').selectOption('Weekend · 2 days');
  await button(page, 'Give at no charge').click();
  await expect(page.getByRole('row', { name: 'Lucky Member' })).toContainText('0 of 2');

  consoleWatch.allow(/status of 409/);
  await open(page, '/admin/packages');
  await button(page, 'Delete Weekend').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('subscriptions: 1, transactions: 1');

  await open(page, '/admin/billing');
  const receipts = page.getByRole('region', { name: 'Receipts and tax' });
  await receipts.getByLabel('Tax number').fill('GB123');
  await button(receipts, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Tax number')).toHaveValue('GB123');
  await expectAccessible(page);
});
