// `npm run bench [name…]`: each benchmark gets a fresh demo site on loopback, prints its figures,
// and fails the run if it misses its aim.
import { cpus, totalmem } from 'node:os';
import prepareSiteTemplate from '../harness/site-template.ts';
import { startSite } from '../harness/site.ts';
import { releasesUnderLoad } from './releases-under-load.ts';
import { remoteSwitches } from './remote-switches.ts';
import { versionSwaps } from './version-swaps.ts';

const BENCHMARKS = {
  'releases-under-load': releasesUnderLoad,
  'version-swaps': versionSwaps,
  'remote-switches': remoteSwitches,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown)
  throw new Error(
    `There is no benchmark ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
);
await prepareSiteTemplate();

for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const site = await startSite();
  try {
    const { figures, aim, isMet } = await benchmark(site);
    console.log(`\n${name}: ${isMet ? 'met' : 'MISSED'} (${aim})`);
    for (const [label, value] of Object.entries(figures)) console.log(`  ${label}: ${value}`);
    if (!isMet) process.exitCode = 1;
  } finally {
    await site.close();
  }
}
