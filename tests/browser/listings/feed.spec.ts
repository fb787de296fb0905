import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startSite } from '../../harness/site.ts';
import { test as base, demoAccount, expect, expectAccessible, openAs } from '../../harness/test.ts';
import { field } from './post-property.ts';

const TOKEN = 'feed-token';
const home = (ListingKey) => ({ ListingKey, ListPrice: 425_000, City: 'Marfa' });
let homes = [home('M1'), home('M2')];

const feedHost = createServer((request, response) => {
  if (request.headers.authorization !== `Bearer ${TOKEN}`) response.writeHead(401).end();
  else response.end(JSON.stringify({ value: homes }));
});
const feedOrigin = () => `http://127.0.0.1:${(feedHost.address() as AddressInfo).port}`;

const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      await once(feedHost.listen(0, '127.0.0.1'), 'listening');
      const site = await startSite({ env: { TERRACE_IMPORT_ORIGINS: feedOrigin() } });
      await provide(site);
      await site.close();
      feedHost.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

test('a feed is imported, synced and stopped', async ({ page, site }) => {
  const agent = await demoAccount(site, 'agent');
  const feeds = page.getByRole('heading', { name: 'Feeds synced every day' });
  const another = page.getByRole('link', { name: 'Import another' });
  const finished = page.getByRole('heading', { name: 'Import finished' });
  async function confirm(name) {
    await page.getByRole('button', { name }).click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
  }

  await openAs(page, agent, '/user/import');
  await page.getByText('A feed address').click();
  await field(page, 'Feed address').fill(`${feedOrigin()}/reso/Property`);
  await field(page, 'Access token').fill(TOKEN);
  await page.getByRole('button', { name: 'Check' }).click();
  await page.getByLabel('Sync this feed every day').check();
  await page.getByRole('button', { name: 'Import now' }).click();
  await expect(finished).toBeVisible();

  await another.click();
  await expect(feeds).toBeVisible();
  await expectAccessible(page);
  homes = [home('M1')];
  await confirm('Sync now');
  await expect(finished).toBeVisible();
  expect((await agent.get('imports')).data[0]).toMatchObject({ created: 0, withdrawn: 1 });

  await another.click();
  await confirm('Stop syncing');
  await expect(feeds).toBeHidden();
  expect((await agent.get('import-feeds')).data).toEqual([]);
});
