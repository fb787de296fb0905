import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onLargeSites } from './large-site/large-site.ts';
import { largestCities } from './large-site/market.ts';
import { addressesOn, drawSearches, SEARCH_KINDS } from './large-site/searches.ts';
import { findProgram, run } from './programs.ts';
import { timedGet } from './timed-get.ts';

const SEARCHES_PER_KIND = 100;
const CLIENTS = 4;
/** A new connection is slow at first, which a single pass would hold against pgbench. */
const PASSES = 3;
const LEAST_SHARE = 0.5;

/** Each client makes every request in each pass, on either side. */
async function requestsPerSecond(urls: string[]) {
  const start = performance.now();
  const client = async () => {
    for (let pass = 0; pass < PASSES; pass++) for (const url of urls) await timedGet(url);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (CLIENTS * PASSES * urls.length * 1000) / (performance.now() - start);
}

export default async function searchThroughput() {
  const pgbench = findProgram('pgbench', 'postgresql');

  return onLargeSites(async (start) => {
    const cities = await largestCities();
    const recorded = await start(1_000_000, { isRecorded: true });
    const workloads = [];
    for (const kind of SEARCH_KINDS) {
      const addresses = await addressesOn(
        recorded.url,
        drawSearches(kind, SEARCHES_PER_KIND, cities),
      );
      const statements: string[] = [];
      for (const address of addresses)
        statements.push(...(await recorded.statementsOf(() => timedGet(recorded.url + address))));
      workloads.push({ kind, addresses, statements });
    }
    await recorded.close();

    const site = await start(1_000_000);
    const script = join(site.dataFolder, 'statements.sql');
    // Until V8 has optimised the server.
    await requestsPerSecond(workloads[0].addresses.map((path) => site.url + path));

    const figures: Record<string, string> = {};
    const shares: number[] = [];
    for (const { kind, addresses, statements } of workloads) {
      await writeFile(script, `${statements.join(';\n')};\n`);
      const { stdout } = await run(pgbench, [
        '--no-vacuum',
        `--client=${CLIENTS}`,
        `--transactions=${PASSES}`,
        '--file',
        script,
        site.databaseUrl,
      ]);
      const direct = Number(/^tps = ([\d.]+)/m.exec(stdout)[1]) * addresses.length;
      const served = await requestsPerSecond(addresses.map((path) => site.url + path));
      shares.push(served / direct);
      figures[kind] =
        `API ${served.toFixed(0)}/s, pgbench ${direct.toFixed(0)}/s (${(served / direct).toFixed(2)}), ` +
        `${(statements.length / addresses.length).toFixed(1)} statements a request`;
    }
    return {
      aim: `for each kind of search, the API has at least ${LEAST_SHARE} of pgbench's throughput on the same SQL`,
      isMet: shares.every((share) => share >= LEAST_SHARE),
      figures,
    };
  })();
}
