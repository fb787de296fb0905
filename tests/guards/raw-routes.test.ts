// The routes that are not operations: files, streams, webhooks and sitemaps.
import { allFeatures } from '@terrace/api/features/all-features';
import { startTestApi } from '@terrace/api/testing/test-api';
import { startTestHost } from '@terrace/api/testing/test-host';
import { fastify } from 'fastify';
import { expect, test } from 'vitest';
import { AWKWARD_TEXTS } from './awkward-texts.ts';
import { providersAt } from './operations.ts';
import { createOwner } from './owner.ts';

const host = await startTestHost();
const api = await startTestApi(providersAt(host.origin));
const owner = await createOwner(api);

/** Asks the features, so that a new route is covered without being listed. */
async function listRoutes() {
  const routes: { method: string; url: string }[] = [];
  const listener = fastify({ exposeHeadRoutes: false });
  listener.addHook('onRoute', ({ method, url }) => void routes.push({ method, url }));
  for (const feature of allFeatures) {
    listener.register(async (scope) => feature.registerRaw?.(scope, api), { prefix: '/api' });
    listener.register(async (scope) => feature.registerRoot?.(scope, api));
  }
  await listener.ready();
  await listener.close();
  return routes;
}

const routes = await listRoutes();
const values = [...AWKWARD_TEXTS, owner.id, 0, -1, 2 ** 31, 2 ** 53, `properties-${2 ** 53}.xml`];
let calls = 0;

test('the features have such routes', () => {
  expect(routes.map(({ url }) => url)).toEqual(
    expect.arrayContaining(['/api/media/:file', '/webhook/stripe', '/sitemap.xml']),
  );
});

test.each(routes)('$method $url answers malformed input without a server error', async (route) => {
  for (const value of values) {
    const text = encodeURIComponent(String(value).toWellFormed());
    const query = ['w', 'token', 'page'].map((name) => `${name}=${text}&${name}[${text}]=1`);
    for (const token of [text.slice(0, 200), owner.token]) {
      const response = await api.server.inject({
        method: route.method,
        url: `${route.url.replace(/:\w+/g, text)}?${query[calls++ % query.length]}`,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        payload: route.method === 'POST' ? String(value) : undefined,
        remoteAddress: `10.0.${calls >> 8}.${calls & 255}`,
        // The live stream has no end to wait for.
        payloadAsStream: true,
      });
      response.raw.res.destroy();
      expect(response.statusCode, String(value).slice(0, 40)).toBeLessThan(500);
    }
  }
});
