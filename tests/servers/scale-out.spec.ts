import { readdir } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { testPhoto } from '@terrace/api/testing/test-photo';
import { sql } from 'kysely';
import { apiClient } from '../harness/api-client.ts';
import { freePort } from '../harness/free-port.ts';
import { publishProbes, run } from '../harness/probe-remote.ts';
import { DEMO_PASSWORD } from '../harness/site.ts';
import { LIVE, operatorOf, query, SECRET, test, withDatabase } from '../harness/storage.ts';

const textAt = async (address: string, headers = {}) => (await fetch(address, { headers })).text();

test('two instances and a page server that start together on empty storage are one site', async ({
  scratch,
}) => {
  test.setTimeout(420_000);
  const env = { ...(await scratch.servers()), TERRACE_SECRET: SECRET };
  const [apiPort, metricsPort] = [await freePort(), await freePort()];
  const start = async (more = {}, command?: string[]) =>
    scratch.site({ env: { ...env, ...more }, dataFolder: await scratch.folder(), command });
  const sites = await Promise.all([
    start({
      PORT: String(apiPort),
      METRICS_PORT: String(metricsPort),
      TERRACE_PROXY_HOPS: '1',
      TERRACE_DRAIN_SECONDS: '3',
      LOG_LEVEL: 'info',
    }),
    start(),
    start({}, ['start', '--api', `http://127.0.0.1:${apiPort}`]),
  ]);
  const [first, second, pages] = sites;
  const { token } = await pages.api.signIn('agent@terrace.test', DEMO_PASSWORD);

  await test.step('one seeds and releases, and each keeps nothing but a key of its own', async () => {
    expect(sites.filter((site) => site.output().includes('Drawing the demo'))).toHaveLength(1);
    expect(await query(env, 'select env from release_history')).toHaveLength(2);
    for (const site of sites) {
      expect(await readdir(site.dataFolder)).toEqual(['operator-key.json']);
      await (await operatorOf(site)).get('admin/users');
    }
  });

  await test.step('an upload to one and a remote published on another are on all', async () => {
    const { data } = await apiClient(pages.url, token).submit('uploads', {
      file: await testPhoto(),
    });
    expect(new URL(data.url).origin).toBe(pages.url);
    await publishProbes(second, '1.0.0');
    await run(first, 'release', 'probe@1.0.0', '--env', 'production');
    for (const { url } of sites) {
      const picture = await fetch(`${url}${new URL(data.url).pathname}?w=160`);
      expect(picture.headers.get('content-type')).toBe('image/webp');
      expect(await textAt(`${url}/probe`)).toContain('<h1>Probe 1.0.0</h1>');
      const { remotes } = JSON.parse(await textAt(`${url}/_terrace/release.json`));
      expect((await fetch(url + remotes.probe.entry)).status).toBe(200);
    }
  });

  await test.step('a limit is shared, and a visitor cannot claim another address', async () => {
    const statuses = [];
    for (let call = 0; call < 12; call++) {
      const { url } = [second, pages][call % 2];
      const headers = { 'x-forwarded-for': `192.0.2.${call}` };
      statuses.push((await fetch(`${url}/api/contct_us`, { method: 'POST', headers })).status);
    }
    expect(statuses).toEqual([...Array(10).fill(400), 429, 429]);
  });

  await test.step("a page's reads are in the API's log under the page's id", async () => {
    const page = await fetch(`${pages.url}/search`);
    expect(await page.text()).toContain('"content":"rendered"');
    await expect
      .poll(first.output)
      .toMatch(new RegExp(`${page.headers.get('x-request-id')}.*"/api/`));
    expect(await textAt(`${pages.url}/robots.txt`)).toContain(`${pages.url}/sitemap.xml`);
  });

  await test.step('metrics are on their own port only', async () => {
    const metrics = await textAt(`http://127.0.0.1:${metricsPort}/metrics`);
    expect(metrics).toContain('_count{method="POST",route="/api/contct_us",status="429"} 1');
    expect(metrics).toContain('terrace_refusals_total{key="too_many_requests"} 1');
    expect(metrics).toContain('terrace_database_up 1');
    expect((await fetch(`${first.url}/metrics`)).status).toBe(404);
  });

  await test.step('one that stops says so first, ends its streams, and gives up its key', async () => {
    const stream = await fetch(`${pages.url}/api/live`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const key = (await operatorOf(first)).token;
    const stopped = first.stop();
    await expect
      .poll(() => textAt(`${first.url}/readyz`), { intervals: [20] })
      .toContain('Shutting down');
    expect((await first.api.get('web-settings')).error).toBe(false);

    expect(await stream.text()).toContain('catch-up');
    expect((await stopped).code).toBe(0);
    await expect(apiClient(second.url, key).get('admin/users')).rejects.toThrow('401');
    await expect(pages.api.get('web-settings')).rejects.toThrow('503');
    await (await operatorOf(second)).get('admin/users');
  });

  await test.step("a live site refuses the demo's database", async () => {
    await expect(start(LIVE)).rejects.toThrow('This database holds the demo');
  });

  for (const site of [first, second]) expect(site.output()).not.toContain('"level":50');
});

test('a query that takes too long, or finds no connection, gets a 503 and leaves the site well', async ({
  scratch,
}) => {
  const env = await scratch.servers();
  const site = await scratch.site({
    env: { ...env, ...LIVE, DATABASE_TIMEOUT_SECONDS: '3', DATABASE_POOL_SIZE: '4' },
    dataFolder: await scratch.folder(),
  });

  const replies = await withDatabase(env, (database) =>
    database.transaction().execute(async (transaction) => {
      await sql`lock table faqs`.execute(transaction);
      return Promise.all(Array.from({ length: 20 }, () => fetch(`${site.url}/api/faqs`)));
    }),
  );
  for (const reply of replies) {
    expect([reply.status, reply.headers.get('retry-after')]).toEqual([503, '5']);
    expect((await reply.json()).key).toBe('unavailable');
  }
  await expect.poll(site.output).toContain('statement timeout');
  await expect.poll(site.output).toContain('timeout exceeded when trying to connect');
  expect((await site.api.get('faqs')).data).toEqual([]);
});
