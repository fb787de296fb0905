import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { readConfig } from '../config.ts';
import { createHttpServer } from '../http-server.ts';
import { createLogger } from '../logger.ts';
import { watchTraffic } from './traffic.ts';

let running;
afterEach(() => running.drain());

/** `/slow` answers once it is let go, with what it then reads from its own server, as pages do. */
async function start(env = {}) {
  const config = readConfig(env);
  const server = createHttpServer(config, createLogger('silent'));
  const traffic = watchTraffic(server, config);
  running = traffic;
  let letGo;
  const gate = new Promise((resolve) => (letGo = resolve));
  const own = { 'x-terrace-page-server': config.pageServerKey };
  server.all('/quick', () => 'quick');
  server.get('/probe', { config: { isProbe: true } }, () => 'well');
  server.get('/slow', () =>
    gate.then(async () => (await server.inject({ url: '/quick', headers: own })).body),
  );
  server.get('/stream', (_request, reply) => void reply.hijack().raw.writeHead(200).write('open'));
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  return { url, traffic, letGo, get: (path, headers?) => fetch(url + path, { headers }) };
}

test('a full server refuses at once, still answers probes, and recovers', async () => {
  const { get, traffic, letGo } = await start({ TERRACE_MAX_REQUESTS: '2' });
  const slow = [get('/slow'), get('/slow')];
  await expect.poll(traffic.countWaiting).toBe(2);

  const refused = await get('/quick');
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '5']);
  expect(await refused.json()).toMatchObject({ error: true, key: 'overloaded' });
  expect((await get('/probe')).status).toBe(200);

  letGo();
  for (const response of slow) expect(await (await response).text()).toBe('quick');
  expect((await get('/quick')).status).toBe(200);
});

test('open streams and senders who dawdle take no place', async () => {
  const { url, get } = await start({ TERRACE_MAX_REQUESTS: '1' });
  const stream = await get('/stream');
  const dawdler = connect(Number(new URL(url).port), '127.0.0.1');
  dawdler.write(
    'POST /quick HTTP/1.1\r\nhost: localhost\r\ncontent-type: text/plain\r\ncontent-length: 9\r\nexpect: 100-continue\r\n\r\n',
  );
  await once(dawdler, 'data');

  expect((await get('/quick')).status).toBe(200);
  dawdler.destroy();
  await stream.body.cancel();
});

test('draining answers what is in hand, takes nothing new, and cuts off a stream that never ends', async () => {
  const { get, traffic, letGo } = await start();
  const stream = (await get('/stream')).text().catch(() => 'cut off');
  const slow = get('/slow');
  await expect.poll(traffic.countWaiting).toBe(1);

  const drained = traffic.drain();
  await expect.poll(() => get('/quick').catch(() => 'closed')).toBe('closed');
  letGo();
  expect(await (await slow).text()).toBe('quick');
  await drained;
  expect(await stream).toBe('cut off');
});

test.each([
  ['1', 'from-the-proxy-1', true],
  ['1', 'not an id', false],
  ['0', 'from-a-visitor-1', false],
])('with %s proxies, the request id %j is kept: %s', async (hops, id, isKept) => {
  const { get } = await start({ TERRACE_PROXY_HOPS: hops });
  const answered = (await get('/quick', { 'x-request-id': id })).headers.get('x-request-id');
  expect(answered).toMatch(isKept ? id : /^[\da-f-]{36}$/);
});

test.each([
  ['https://homes.test', 'max-age=31536000; includeSubDomains'],
  ['http://homes.test', null],
])('a site at %s tells browsers to insist on HTTPS: %s', async (address, header) => {
  const { get } = await start({ TERRACE_PUBLIC_URL: address });
  expect((await get('/missing')).headers.get('strict-transport-security')).toBe(header);
});
