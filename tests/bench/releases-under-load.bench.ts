import type { TestSite } from '../harness/site.ts';
import { catalogueVersions } from './catalogue-versions.ts';
import { onDemoSite } from './on-demo-site.ts';

const RELEASES = 50;
const VISITORS = 8;
const MOST_VISITS = 200_000;
const PATHS = [
  '/',
  '/search',
  '/search?property_type=0',
  '/search?property_type=1',
  '/search?city=austin',
];

async function releasesUnderLoad(site: TestSite) {
  const catalogue = await catalogueVersions(site);
  const versions = Array.from({ length: RELEASES }, (_, index) => `1.0.${index}`);
  for (const version of versions) await catalogue.publish(version);

  const times: number[] = [];
  const failures: string[] = [];
  const run = { isOver: false };
  async function browse(visitor: number) {
    for (let step = visitor; !run.isOver && times.length < MOST_VISITS; step++) {
      const start = performance.now();
      await catalogue
        .visit(PATHS[step % PATHS.length])
        .catch((error) => failures.push(error.message));
      times.push(performance.now() - start);
    }
  }

  const start = performance.now();
  const visitors = Array.from({ length: VISITORS }, (_, visitor) => browse(visitor));
  let late = 0;
  try {
    for (const version of versions) {
      await catalogue.release(version);
      if ((await catalogue.visit('/')) !== version) late++;
    }
  } finally {
    run.isOver = true;
    await Promise.all(visitors);
  }

  times.sort((a, b) => a - b);
  const percentile = (share: number) => Math.round(times[Math.floor(times.length * share)]);
  return {
    aim: 'no failed request, and every release live on the next page load',
    isMet: failures.length === 0 && late === 0,
    figures: {
      releases: `${RELEASES} in ${Math.round((performance.now() - start) / 1000)} s, ${late} not live on the next load`,
      'page loads, each with its entry script': `${times.length} by ${VISITORS} visitors`,
      failed: [failures.length, ...new Set(failures)].join('; '),
      'median, p99': `${percentile(0.5)} ms, ${percentile(0.99)} ms`,
    },
  };
}

export default onDemoSite(releasesUnderLoad);
