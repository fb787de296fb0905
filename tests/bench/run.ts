// `npm run bench [name…]`: each `NAME.bench.ts` starts what it needs on loopback, returns its figures,
// and fails the run if it misses its aim.
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { basename } from 'node:path';
import prepareSiteTemplate from '../harness/site-template.ts';
import { watchStolenTime } from './stolen-time.ts';

const SUFFIX = '.bench.ts';
const BENCHMARKS = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => basename(file, SUFFIX));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown)
  throw new Error(`There is no benchmark ${unknown}. There are: ${BENCHMARKS.join(', ')}.`);

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
);
await prepareSiteTemplate();

for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  const { default: benchmark } = await import(`./${name}${SUFFIX}`);
  const stolenShare = watchStolenTime();
  const { figures, aim, isMet } = await benchmark();
  const stolen = stolenShare();
  if (stolen) figures['processor time withheld by the host'] = `${Math.round(stolen * 100)}%`;
  console.log(`\n${name}: ${isMet ? 'met' : 'MISSED'} (${aim})`);
  for (const [label, value] of Object.entries(figures)) console.log(`  ${label}: ${String(value)}`);
  if (!isMet) process.exitCode = 1;
}
