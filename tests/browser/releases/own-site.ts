import { startSite } from '../../harness/site.ts';
import { test as base } from '../../harness/test.ts';

export { expect, open, started } from '../../harness/test.ts';

/** These tests change what is live, so they keep to a site that other tests do not use. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const site = await startSite();
      await provide(site);
      await site.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

export const heading = (page) => page.getByRole('heading', { level: 1 });
export const mountedVersion = (page) =>
  page.locator('#outlet > [data-remote]').getAttribute('data-version');
export const reportedRelease = (page) =>
  page.evaluate(async () => (await fetch('/_terrace/release.json')).json());
export const stagingOf = (site) => site.url.replace('localhost', 'staging.localhost');
