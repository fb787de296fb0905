import { brotliDecompressSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { startTestRegistry } from '../../testing/test-registry.ts';
import { readEnvironment } from '../environments.ts';
import { signMix } from '../signatures.ts';

const { operator, registry, server, releases, infra } = await startTestRegistry({
  TERRACE_PROXY_HOPS: '1',
  TERRACE_ASSET_URL: 'http://cdn.localhost',
});

/** Keeps its cookies, as a browser does. */
function newBrowser(hostname = 'localhost', address = '192.0.2.1') {
  const jar = new Map();
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
  return {
    async visit(url = '/') {
      const resolution = await releases.resolve({ hostname, url, headers: { cookie: cookie() } });
      for (const line of resolution.headers['set-cookie'] ?? []) {
        const [name, value] = line.split(';')[0].split('=');
        if (value) jar.set(name, value);
        else jar.delete(name);
      }
      const versionsOf = (list) =>
        Object.fromEntries(list.map(({ name, version }) => [name, version]));
      const { remotes, fallbacks, mix } = resolution.release;
      return {
        ...resolution,
        ...versionsOf(remotes),
        fallbacks: versionsOf(fallbacks),
        refusal: mix?.refusal,
      };
    },
    report: (version, outcome) =>
      server.inject({
        method: 'POST',
        url: '/_terrace/health',
        headers: { host: hostname, cookie: cookie(), 'x-forwarded-for': address },
        payload: { name: 'chat', version, outcome },
      }),
  };
}

beforeAll(async () => {
  for (const label of ['chat@0.9.0', 'chat@1.0.0', 'chat@2.0.0', 'catalogue@1.0.0'])
    await operator.publish(label);
  await operator.publish('chat@3.0.0', { shared: { react: '^20.0.0' } });
  await operator.act('production', 'release', { versions: { chat: '0.9.0', catalogue: '1.0.0' } });
  await operator.act('production', 'release', { versions: { chat: '1.0.0' } });
  await operator.act('staging', 'promote', { from: 'production' });
});

test('the host name chooses the environment', async () => {
  expect((await newBrowser('Staging.localhost').visit()).release.env).toBe('staging');
  expect((await newBrowser('anything.localhost').visit()).release.env).toBe('production');
});

test('the fallback is the latest earlier version that fits', async () => {
  await operator.call('PUT', '/environments/earlier', { hosts: ['earlier.localhost'] });
  for (const chat of ['0.9.0', '3.0.0', '2.0.0'])
    await operator.act('earlier', 'release', { versions: { chat }, force: true });
  expect((await newBrowser('earlier.localhost').visit()).fallbacks).toEqual({ chat: '0.9.0' });
});

describe('files', () => {
  test('come precompressed, for ever, to any origin, and never from the server bundle', async () => {
    const { remotes } = (await newBrowser().visit()).release;
    const url = new URL(releases.assetUrl(remotes[1], remotes[1].entry));
    expect(url.href).toBe('http://cdn.localhost/_terrace/remotes/chat/1.0.0/remoteEntry.js');

    const response = await server.inject({
      url: url.pathname,
      headers: { 'accept-encoding': 'gzip, br' },
    });
    expect(response.headers).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
      'access-control-allow-origin': '*',
    });
    expect(brotliDecompressSync(response.rawPayload).toString()).toBe('/* chat@1.0.0 */');
    expect(
      (await server.inject('/_terrace/remotes/chat/1.0.0/..%2Fserver%2Frender.cjs')).statusCode,
    ).toBe(404);
  });

  test('that were changed in the store are neither served nor run', async () => {
    await operator.publish('tampered@1.0.0');
    const { manifest, storage_key: key } = await registry.db
      .selectFrom('remote_versions')
      .selectAll()
      .where('name', '=', 'tampered')
      .executeTakeFirstOrThrow();
    for (const file of Object.keys(manifest.files))
      await infra.files.put(`${key}/plain/${file}`, Buffer.from('changed'));
    await expect(releases.readFile(manifest, manifest.serverBundle)).rejects.toThrow(
      'does not match its integrity hash',
    );
    expect(
      (await server.inject('/_terrace/remotes/tampered/1.0.0/remoteEntry.js')).statusCode,
    ).toBe(500);
  });
});

describe('a mix', () => {
  test('on staging stays with its browser until it is cleared, and out of caches', async () => {
    const tester = newBrowser('staging.localhost');
    await tester.visit('/?mix=chat@2.0.0');
    const [mixed, plain] = [
      await tester.visit('/search'),
      await newBrowser('staging.localhost').visit('/search'),
    ];
    expect(mixed).toMatchObject({
      chat: '2.0.0',
      catalogue: '1.0.0',
      headers: { 'cache-control': 'private, no-store' },
    });
    expect(plain.chat).toBe('1.0.0');
    expect(mixed.cacheKey).not.toBe(plain.cacheKey);

    await tester.visit('/?mix=');
    expect((await tester.visit()).chat).toBe('1.0.0');
  });

  test.each([
    ['chat@http://localhost/entry.js', 400, 'is not NAME@VERSION'],
    ['chat@1.0.0,chat@2.0.0', 400, 'named twice'],
    ['chat@9.9.9', 404, 'has not been published'],
    ['chat@3.0.0', 409, 'chat@3.0.0 needs react ^20.0.0, but the shell provides 19.3.1'],
  ])('of %s is refused', async (mix, refusalStatus, reason) => {
    const page = await newBrowser('staging.localhost').visit(`/?mix=${mix}`);
    expect(page).toMatchObject({
      chat: '1.0.0',
      refusalStatus,
      refusal: expect.stringContaining(reason),
    });
  });

  test('in production needs a signature that is for it, from there, and unexpired', async () => {
    const sign = async (env, chat) =>
      (await operator.act(env, 'mixes', { versions: { chat }, hours: 1 })).data.signature;
    const expired = signMix(
      (await readEnvironment(registry.db, 'production')).secret,
      { chat: '2.0.0' },
      new Date(Date.now() - 1000),
    );
    const open = (signature) => newBrowser().visit(`/?mix=chat@2.0.0&mix-signature=${signature}`);

    for (const signature of [
      '',
      await sign('production', '0.9.0'),
      await sign('staging', '2.0.0'),
      expired,
      `9${expired}`,
    ]) {
      expect(await open(signature)).toMatchObject({ chat: '1.0.0', refusalStatus: 403 });
    }
    expect((await open(await sign('production', '2.0.0'))).chat).toBe('2.0.0');

    const withCookie = (cookie) =>
      releases.resolve({
        hostname: 'localhost',
        url: '/',
        headers: { cookie: `terrace-mix=${cookie}` },
      });
    for (const cookie of ['chat@2.0.0', `chat@2.0.0~${expired}`])
      expect((await withCookie(cookie)).release.mix.pinned).toEqual({});
    expect((await server.inject('/_terrace/versions.json')).statusCode).toBe(404);
  });
});

describe('a canary', () => {
  const canary = (percent) =>
    operator.act('production', 'canary', { name: 'chat', version: '2.0.0', percent });
  const restart = async (percent) => (await canary(0), canary(percent));
  const chatStatus = async () =>
    (await operator.call('GET', '/status?env=production')).data[0].remotes[1];

  test('takes its share of visitors, who stay in it as it grows', async () => {
    await restart(20);
    const browsers = Array.from({ length: 1000 }, () => newBrowser());
    const versions = () =>
      Promise.all(browsers.map(async (browser) => (await browser.visit()).chat));
    const first = await versions();
    // Seven standard deviations either way.
    expect(Math.abs(first.filter((version) => version === '2.0.0').length - 200)).toBeLessThan(90);
    expect(await versions()).toEqual(first);

    await canary(60);
    const grown = await versions();
    expect(
      grown.filter((version, index) => first[index] === '2.0.0' && version !== '2.0.0'),
    ).toEqual([]);
    expect(await browsers[first.indexOf('2.0.0')].visit()).toMatchObject({
      fallbacks: { chat: '1.0.0' },
      headers: { 'cache-control': 'private, no-cache' },
    });
  });

  test('is not withdrawn by one client, however many visitors it plays', async () => {
    await restart(100);
    for (let visitor = 0; visitor < 40; visitor++) {
      const browser = newBrowser('localhost', '192.0.2.200');
      await browser.visit();
      await browser.report('2.0.0', 'load');
      await newBrowser('localhost', `198.51.100.${visitor}`).report('2.0.0', 'load');
    }
    expect((await chatStatus()).canary.samples.canary).toEqual({ visitors: 1, failed: 1 });
  });

  test('that fails for enough visitors is withdrawn, with the reason in the history', async () => {
    await restart(100);
    for (let visitor = 1; visitor <= 10; visitor++) {
      expect((await chatStatus()).canary).not.toBeNull();
      const browser = newBrowser('localhost', `192.0.2.${visitor}`);
      await browser.visit();
      await browser.report('2.0.0', 'mount');
    }
    expect((await newBrowser().visit()).chat).toBe('1.0.0');
    expect((await operator.call('GET', '/history?env=production')).data[0]).toMatchObject({
      actor: 'canary guard',
      summary:
        'canary chat@2.0.0 withdrawn: it failed for 10 of 10 visitors, against 0 of 0 on the stable version',
    });
  });
});

test('errors are counted by version also when no canary is running', async () => {
  await newBrowser('staging.localhost').report('1.0.0', 'render');
  await newBrowser('staging.localhost').report('1.0.0', 'render');
  expect((await operator.call('GET', '/status?env=staging')).data[0].remotes[1].errors).toEqual({
    render: 1,
  });
});
