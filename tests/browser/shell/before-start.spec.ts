import type { Page } from '@playwright/test';
import { demoAccount, expect, open, openAs, started, test } from '../../harness/test.ts';

/** Holds the requests that match until the returned function is called. */
async function hold(page: Page, address: RegExp) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** Opens a page as a slow phone has it: readable, with its remote's script still on the way. */
async function openSlowly(page: Page, address: string) {
  const release = await hold(page, /remoteEntry\.js/);
  // Asked for after the scripts in the head have run.
  const asked = page.waitForRequest(/remoteEntry\.js/);
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  await asked;
  return async () => {
    await expect(page.locator('html')).not.toHaveAttribute('data-started');
    release();
    await started(page);
  };
}

test('what is tapped and typed before the scripts arrive is done when they have', async ({
  page,
}) => {
  let arrive = await openSlowly(page, '/search');
  const heart = page.getByRole('button', { name: /^Save (?!search|this)/ }).first();
  await heart.click();
  await heart.click();
  await page.locator('input[name="q"]').fill('Aust');
  await arrive();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('option', { name: /^Austin/ }).first()).toBeVisible();

  arrive = await openSlowly(page, '/search');
  await page.locator('select[name="property_type"]').selectOption('1');
  await arrive();
  await expect(page).toHaveURL(/property_type=1/);

  // The server's heart is empty, so this tap means "save" too.
  arrive = await openSlowly(page, '/search');
  await heart.click();
  await page.getByRole('button', { name: /^Filters/ }).click();
  await arrive();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
});

test('a form that is sent before the scripts arrive is sent when they have', async ({
  page,
  site,
}) => {
  const { user } = await demoAccount(site, 'buyer');
  const arrive = await openSlowly(page, '/login');
  await page.locator('main input[name="email"]').fill(user.email);
  await page.locator('main input[name="password"]').fill('demo password');
  await page.keyboard.press('Enter');
  await arrive();
  await expect(page).not.toHaveURL(/login/);
});

test('a member sees no lock until it is known that they have not paid', async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allow(/403/);
  const agent = await demoAccount(site, 'agent');
  const [premium] = (await agent.get('get_property', { get_all_premium_properties: 1 })).data;
  const address = `/properties-details/${premium.slug_id}`;
  const lock = page.locator('main a[rel="nofollow"][href^="/subscription-plan"]');

  let arrive = await openSlowly(page, address);
  await expect(lock).toBeVisible();
  await arrive();

  await openAs(page, agent, '/faqs');
  const answer = await hold(page, /\/api\/get_property\?/);
  arrive = await openSlowly(page, address);
  await expect(lock).toBeAttached();
  expect(await lock.isVisible()).toBe(false);
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeHidden();
  await arrive();
  await expect(lock).toBeAttached();
  expect(await lock.isVisible()).toBe(false);
  answer();
  await expect(page.getByText(premium.address)).toBeVisible();

  const enquiry = `/enquire/property/${premium.slug_id}`;
  arrive = await openSlowly(page, enquiry);
  await expect(lock).toBeAttached();
  expect(await lock.isVisible()).toBe(false);
  await arrive();

  await openAs(page, await site.api.register('Uma Unpaid'), address);
  await expect(lock).toBeVisible();
  for (const other of ['/project-details/the-larkspur-denver', '/mortgage-calculator', enquiry]) {
    await open(page, other);
    await expect(lock).toBeVisible();
  }
});

test("a form that the server drew gets a member's details, except where they have typed", async ({
  page,
  site,
}) => {
  const member = await site.api.register('Fay Filled');
  const { data } = await site.api.get('get-property-list', { limit: 30, sort: 'oldest' });
  const { slug_id: slug } = data.find(({ is_premium }) => !is_premium);
  await openAs(page, member, '/contact-us');
  await expect(page.locator('main input[name="email"]')).toHaveValue(member.user.email);

  const arrive = await openSlowly(page, `/enquire/property/${slug}`);
  await page.locator('main input[name="name"]').fill('Fay');
  await arrive();
  await expect(page.locator('main input[name="email"]')).toHaveValue(member.user.email);
  await expect(page.locator('main input[name="name"]')).toHaveValue('Fay');
});
