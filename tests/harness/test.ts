import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { DEMO_PASSWORD, startSite, type TestSite } from './site.ts';

export { expect };

interface ConsoleWatch {
  /** Lets through the errors that this test causes on purpose. */
  allow(pattern: RegExp): void;
  watch(page: Page): void;
}

interface Fixtures {
  /** Any console error, warning or uncaught exception fails the test. */
  consoleWatch: ConsoleWatch;
  /** Another person's browser. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
}

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
export async function provideSite({}, provide: (site: TestSite) => Promise<void>) {
  const site = await startSite();
  await provide(site);
  await site.close();
}

export const test = base.extend<Fixtures, { site: TestSite }>({
  // Shared by a worker's tests, so each makes its own members and listings, and puts settings back.
  site: [provideSite, { scope: 'worker', timeout: 180_000 }],

  baseURL: ({ site }, provide) => provide(site.url),

  consoleWatch: [
    async ({ page }, provide) => {
      const allowed: RegExp[] = [];
      const problems: string[] = [];
      function watch(watched: Page) {
        watched.on('pageerror', (error) => problems.push(String(error.stack)));
        watched.on('console', (message) => {
          if (['error', 'warning'].includes(message.type()))
            problems.push(`${message.text()} (${message.location().url})`);
        });
      }
      watch(page);
      await provide({ allow: (pattern) => void allowed.push(pattern), watch });
      expect(
        problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem))),
      ).toEqual([]);
    },
    { auto: true },
  ],

  async newVisitor({ browser, consoleWatch }, provide) {
    const pages: Page[] = [];
    await provide(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      consoleWatch.watch(page);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});

/** Waits until the shell has taken over the page that the server sent. */
export const started = (page: Page) =>
  page.locator('html[data-started]').waitFor({ state: 'attached' });

export async function open(page: Page, address: string) {
  const response = await page.goto(address);
  await started(page);
  return response;
}

export const demoAccount = (site: TestSite, name: 'admin' | 'agent' | 'buyer') =>
  site.api.signIn(`${name}@terrace.test`, DEMO_PASSWORD);

/** Opens a page with a session from the API already stored, as after an earlier visit. */
export async function openAs(
  page: Page,
  { token, user }: { token: string; user: object },
  address: string,
) {
  // Any page of the same site will do, to reach its storage.
  await page.goto(URL.canParse(address) ? new URL('/healthz', address).href : '/healthz');
  const root = JSON.stringify({ User_signup: { version: 1, state: { data: { token, user } } } });
  await page.evaluate((text) => localStorage.setItem('root', text), root);
  return open(page, address);
}

export async function expectAccessible(page: Page) {
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation.effect?.getTiming().iterations !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`,
  );
  expect(found).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

/** A photo for `setInputFiles`. */
export async function photo(name = 'photo.jpg', width = 800, height = 600) {
  const buffer = await sharp({ create: { width, height, channels: 3, background: '#7aa6c2' } })
    .jpeg()
    .toBuffer();
  return { name, mimeType: 'image/jpeg', buffer };
}
