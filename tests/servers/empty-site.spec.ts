import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { confirm, decideWithReason, goTo, press } from '../browser/admin/console-steps.ts';
import { postProperty, rowOf } from '../browser/listings/post-property.ts';
import { startMailServer } from '../fakes/mail-server.ts';
import { spawnTerrace, startSite } from '../harness/site.ts';
import { LIVE } from '../harness/storage.ts';
import { test as base, expect, expectAccessible, open, photo } from '../harness/test.ts';

const PASSWORD = 'a long and unusual password';
const [OPERATOR, AGENT, BUYER] = ['olga@homes.test', 'ana@example.test', 'ben@example.test'];
const TITLE = 'Boathouse <b>on the lake</b>';

/** A live site must be told its address before it listens. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

const test = base.extend<object, { smtp: Awaited<ReturnType<typeof startMailServer>> }>({
  smtp: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const smtp = await startMailServer();
      await provide(smtp);
      await smtp.close();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ smtp }, provide) => {
      const [dataFolder, PORT] = [
        await mkdtemp(join(tmpdir(), 'terrace-empty-')),
        await freePort(),
      ];
      const env = {
        ...LIVE,
        PORT,
        TERRACE_PUBLIC_URL: `http://localhost:${PORT}`,
        SMTP_URL: smtp.url,
      };
      const site = await startSite({ dataFolder, env });
      await provide(site);
      await site.close();
      await rm(dataFolder, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

async function save(page: Page, within: Pick<Page, 'getByRole'> = page) {
  const saved = page.waitForResponse(
    (reply) => reply.request().method() !== 'GET' && reply.url().includes('/api/admin/'),
  );
  await press(within, 'Save');
  expect((await saved).status()).toBe(200);
}

test('an empty site is set up, and decides a verification, a payment, a listing and a report', async ({
  page: operator,
  newVisitor,
  site,
  smtp,
  consoleWatch,
}) => {
  test.setTimeout(480_000);
  const [agent, buyer] = [await newVisitor(), await newVisitor()];
  const mailTo = (address: string) =>
    smtp
      .mailTo(address)
      .map(({ subject, text }) => `${subject}\n${text}`)
      .join('\n');
  const expectMail = (address: string, words: string) =>
    expect.poll(() => mailTo(address)).toContain(words);
  const step = (name: string) => operator.getByRole('listitem').filter({ hasText: name });

  async function register(page: Page, name: string, email: string) {
    await open(page, `${site.url}/register`);
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.getByLabel('Confirm password').fill(PASSWORD);
    await press(page, 'Create account');
    await expect(page.getByRole('heading', { name: 'Check your email' })).toBeVisible();
    await page.getByLabel('Code').fill(/\d{6}/.exec(mailTo(email))?.[0] ?? '');
    await press(page, 'Confirm');
    await expect(page.getByRole('button', { name: 'Your account' })).toBeVisible();
  }

  await test.step('the command makes an admin, whom a password alone does not sign in', async () => {
    function createAdmin(password: string) {
      const args = ['admin', 'create', OPERATOR, '--name', 'Olga', '--json'];
      const command = spawnTerrace(args, { TERRACE_DATA: site.dataFolder });
      command.input.end(`${password}\n`);
      return command.ended;
    }
    const weak = await createAdmin('password123');
    expect([weak.code, weak.stdout]).toEqual([1, expect.stringContaining('too common')]);
    const { authenticator } = JSON.parse((await createAdmin(PASSWORD)).stdout);

    consoleWatch.allow(/401.*user_signup/);
    await open(operator, '/admin');
    await operator.getByLabel('Email').fill(OPERATOR);
    await operator.getByLabel('Password').fill(PASSWORD);
    await press(operator, 'Sign in');
    await operator
      .getByLabel('Code from the app')
      .fill(new TOTP({ secret: authenticator.secret }).generate());
    await press(operator, 'Confirm');
    await expect(operator.getByText('1 of 6 done')).toBeVisible();
    await expectAccessible(operator);
  });

  await test.step('the checklist leads to a site that is ready', async () => {
    await step('Name your site').getByRole('link').click();
    await operator.getByLabel('Site name').fill('Lakeside');
    await save(operator);
    await operator.getByRole('link', { name: 'Listings and review' }).click();
    await operator.getByLabel('Only verified agents may list').check();
    await save(operator);

    await goTo(operator, 'Overview');
    await step('Offer a package').getByRole('link').click();
    await operator.getByRole('button', { name: 'Add a package' }).first().click();
    const dialog = operator.getByRole('dialog');
    await dialog.getByLabel('Name').fill('Agency');
    await dialog.getByLabel('Price').fill('49');
    await dialog.getByRole('checkbox', { name: 'Property listings' }).check();
    await confirm(operator, 'Save');

    await goTo(operator, 'Bank and tax');
    const bank = operator.getByRole('region', { name: 'Bank transfer' });
    await bank.getByLabel('Offer bank transfer').check();
    await bank.getByLabel('Title of line 1').fill('IBAN');
    await bank.getByLabel('Value of line 1').fill('GB33 BUKB 2020 1555 5555 55');
    await save(operator, bank);

    for (const name of ['terms-and-condition', 'privacy-policy']) {
      await open(operator, `/admin/pages/${name}`);
      await operator.getByRole('textbox', { name: 'Text' }).fill('Our own words.');
      await save(operator);
    }
    await goTo(operator, 'Overview');
    await expect(operator.getByText('5 of 6 done')).toBeVisible();
    await expect(step('Publish the first property')).toContainText('(to do)');
  });

  await test.step('a verification is refused with its reason, sent again and approved', async () => {
    await register(agent, 'Ana Agent', AGENT);
    await expect(agent.getByRole('banner')).toContainText('Lakeside');
    await agent.getByRole('banner').getByRole('link', { name: 'List a property' }).click();
    await agent.getByRole('link', { name: 'Complete profile' }).click();
    await agent.getByLabel('Profile picture').setInputFiles(await photo());
    await agent.getByLabel('Phone').fill('206 555 0199');
    await agent.getByLabel('Address', { exact: true }).fill('1 Shore Road');
    await press(agent, 'Save profile');
    await agent.getByRole('link', { name: 'Go to verification' }).click();
    await agent.getByLabel('Full legal name').fill('Ana');
    await agent.getByLabel('With an agency').check();
    await agent.getByLabel('Identity document').setInputFiles(await photo('licence.jpg'));
    await press(agent, 'Send for review');
    await expect(agent.getByText('In review')).toBeVisible();

    await goTo(operator, 'Verifications');
    await press(operator, 'licence.jpg');
    await expect(operator.getByRole('img', { name: 'licence.jpg' })).toHaveJSProperty(
      'naturalWidth',
      800,
    );
    await confirm(operator, 'Close');
    await decideWithReason(operator, 'Reject', 'Give your surname too.');
    await expectMail(AGENT, 'Give your surname too.');
    await open(agent, agent.url());
    await expect(agent.getByRole('main').getByText('Give your surname too.')).toBeVisible();
    await agent.getByLabel('Full legal name').fill('Ana Agent');
    await press(agent, 'Send again');
    await expect(agent.getByText('In review')).toBeVisible();

    await open(operator, '/admin/verifications');
    await press(operator, 'Approve');
    await expect(operator.getByText('Nothing is waiting')).toBeVisible();
    await open(agent, `${site.url}/user/verification-form`);
    await expect(agent.getByText('You are verified. Buyers now see your badge.')).toBeVisible();
  });

  await test.step('a bank payment is approved, and starts the package', async () => {
    await open(agent, `${site.url}/subscription-plan`);
    await press(agent, 'Choose Agency');
    await agent.getByRole('radio', { name: 'Bank transfer' }).check();
    await press(agent, 'Continue');
    await expect(agent.getByText('GB33 BUKB 2020 1555 5555 55')).toBeVisible();
    await agent.getByLabel('Bank receipt').setInputFiles(await photo('receipt.jpg'));
    await press(agent, 'Send receipt');
    await expect(agent.getByText('We are checking your receipt')).toBeVisible();

    await goTo(operator, 'Bank receipts');
    await press(operator, 'Approve');
    await expect(agent.getByText('Payment received')).toBeVisible();
    await expectMail(AGENT, 'Your Agency package is active');
  });

  await test.step('a listing is approved, and becomes public', async () => {
    await agent.getByRole('banner').getByRole('link', { name: 'List a property' }).click();
    await postProperty(agent, { title: TITLE, city: 'Chelan', price: 410_000 });
    expect((await site.api.get('get-property-list')).total).toBe(0);

    await goTo(operator, 'Properties');
    await expect(operator.getByRole('button', { name: TITLE })).toContainText('$410,000');
    await press(operator, 'Approve');
    await expectMail(AGENT, 'Your listing is approved on Lakeside');
    await open(agent, agent.url());
    await expect(rowOf(agent, TITLE)).toContainText('Published');

    await goTo(operator, 'Overview');
    await expect(operator.locator('section', { hasText: 'Revenue' }).locator('strong')).toHaveText(
      '$49.00',
    );
    await expect(operator.getByText('Get your site ready')).toBeHidden();
  });

  await test.step('a report takes it down, and both people are told', async () => {
    await register(buyer, 'Ben Buyer', BUYER);
    await open(buyer, `${site.url}/search`);
    await buyer.getByRole('link', { name: TITLE }).first().click();
    await press(buyer, 'Report listing');
    await buyer.getByLabel('What is wrong?').fill('It was sold in May.');
    await press(buyer, 'Send report');
    await expect(buyer.getByRole('button', { name: 'Reported' })).toBeVisible();

    await goTo(operator, 'Reports');
    await expect(operator.getByText('It was sold in May.')).toBeVisible();
    await decideWithReason(operator, 'Take down', 'It is no longer for sale.');
    await open(agent, agent.url());
    await expect(rowOf(agent, TITLE)).toContainText('Not approved: It is no longer for sale.');
    await open(buyer, `${site.url}/user/notifications`);
    await expect(buyer.getByRole('main')).toContainText('We have acted on your report');
    expect((await site.api.get('get-property-list')).total).toBe(0);
  });

  await test.step('staff need an authenticator before they get a role', async () => {
    consoleWatch.allow(/409.*role/);
    await goTo(operator, 'Accounts');
    await operator.getByRole('link', { name: 'Ben Buyer' }).click();
    await operator.getByRole('radio', { name: 'Moderator' }).check();
    await press(operator, 'Change the role');
    await expect(operator.getByRole('main').getByRole('alert')).toContainText(
      'Ask them to set one up',
    );
  });

  await test.step('the audit log has every decision', async () => {
    await goTo(operator, 'Audit log');
    await expect(operator.getByRole('rowheader')).toContainText([
      'Reports: take down',
      'Properties: approve',
      'Bank receipts: approve',
      'Verifications: approve',
      'Verifications: reject',
      'Settings: change',
      'Admins: add',
    ]);
    await press(operator.getByRole('row', { name: /Admins: add.*Done/ }), 'Details');
    await expect(operator.getByRole('dialog')).toContainText(OPERATOR);
    await expect(operator.getByRole('dialog')).not.toContainText(PASSWORD);
  });
});
