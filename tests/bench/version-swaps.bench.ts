import { execFileSync } from 'node:child_process';
import type { TestSite } from '../harness/site.ts';
import { catalogueVersions } from './catalogue-versions.ts';
import { onDemoSite } from './on-demo-site.ts';

const SWAPS = 300;
const WINDOW = 50;
const ALLOWED_GROWTH = 0.1;

/** Resident megabytes of the server and its renderers. */
function memoryOf(serverPid: number) {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const megabytes = (rows: string[][]) =>
    rows.reduce((sum, [, , rss]) => sum + Number(rss) / 1024, 0);
  const renderers = processes.filter(
    (row) => Number(row[1]) === serverPid && row.at(-1).endsWith('renderer.cjs'),
  );
  return {
    server: megabytes(processes.filter(([pid]) => Number(pid) === serverPid)),
    renderers: megabytes(renderers),
    count: renderers.length,
  };
}

async function versionSwaps(site: TestSite) {
  const catalogue = await catalogueVersions(site);
  const samples = [];
  for (let swap = 0; swap < SWAPS; swap++) {
    const version = `1.0.${swap}`;
    await catalogue.publish(version);
    await catalogue.release(version);
    if ((await catalogue.visit('/')) !== version) throw new Error(`${version} was not rendered.`);
    samples.push(memoryOf(site.pid()));
  }

  // Medians, since garbage collection moves any one reading by tens of megabytes.
  const median = (values: number[]) =>
    Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
  const windows = Array.from({ length: SWAPS / WINDOW }, (_, index) =>
    samples.slice(index * WINDOW, (index + 1) * WINDOW),
  );
  const [server, renderers] = ['server', 'renderers'].map((part) =>
    windows.map((window) => median(window.map((sample) => sample[part]))),
  );
  const totals = server.map((megabytes, index) => megabytes + renderers[index]);
  return {
    aim: `the last ${WINDOW} swaps use at most ${ALLOWED_GROWTH * 100}% more memory than the second ${WINDOW}`,
    isMet: totals.at(-1) <= totals[1] * (1 + ALLOWED_GROWTH),
    figures: {
      [`server, median MB per ${WINDOW} swaps`]: server.join(', '),
      [`renderers, median MB per ${WINDOW} swaps`]: renderers.join(', '),
      'most renderers at once': Math.max(...samples.map(({ count }) => count)),
    },
  };
}

export default onDemoSite(versionSwaps);
