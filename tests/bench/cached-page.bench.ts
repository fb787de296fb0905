import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onLargeSites } from './large-site/large-site.ts';
import { findProgram, run } from './programs.ts';
import { median } from './statistics.ts';

const ROUNDS = 5;
/** Longer than a page stays in the cache, so every round pays for a render. */
const SECONDS = 4;
const LEAST_SHARE = 0.5;
const ENCODING = 'br';

async function requestsPerSecond(wrk: string, url: string, seconds = SECONDS) {
  const options = ['-t1', '-c32', `-d${seconds}s`, '-H', `accept-encoding: ${ENCODING}`];
  const { stdout } = await run(wrk, [...options, url]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)[1]);
}

/** With the same body, and the same headers but those that Node adds itself. */
async function startBareCopy(url: string) {
  const request = get(url, { headers: { 'accept-encoding': ENCODING } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const {
    date: _date,
    connection: _connection,
    'keep-alive': _keepAlive,
    ...headers
  } = response.headers;
  const body = await buffer(response);
  const server = fork(new URL('bare-server.ts', import.meta.url), { serialization: 'advanced' });
  server.send({ body, headers });
  const [address] = await once(server, 'message');
  return { url: String(address), bytes: body.length, stop: () => server.disconnect() };
}

export default async function cachedPage() {
  const wrk = findProgram('wrk', 'wrk');

  return onLargeSites(async (start) => {
    const site = await start(1_000_000);
    const url = `${site.url.replace('localhost', '127.0.0.1')}/`;
    const bare = await startBareCopy(url);
    const rounds: { terrace: number; bare: number }[] = [];
    try {
      for (const cold of [url, bare.url]) await requestsPerSecond(wrk, cold);
      while (rounds.length < ROUNDS) {
        rounds.push({
          terrace: await requestsPerSecond(wrk, url),
          bare: await requestsPerSecond(wrk, bare.url),
        });
      }
    } finally {
      bare.stop();
    }

    const share = median(rounds.map((round) => round.terrace / round.bare));
    const rates = (side: 'terrace' | 'bare') =>
      rounds.map((round) => Math.round(round[side])).join(', ');
    return {
      aim: `the cached home page is served at least ${LEAST_SHARE} times as fast as by bare Fastify`,
      isMet: share >= LEAST_SHARE,
      figures: {
        'page, compressed bytes': bare.bytes,
        'Terrace, requests a second': rates('terrace'),
        'bare Fastify, requests a second': rates('bare'),
        'median share': share.toFixed(2),
      },
    };
  })();
}
