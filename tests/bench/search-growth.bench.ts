import { onLargeSites } from './large-site/large-site.ts';
import { largestCities } from './large-site/market.ts';
import { addressesOn, drawSearches, SEARCH_KINDS } from './large-site/searches.ts';
import { median, percentile } from './statistics.ts';
import { timedGet } from './timed-get.ts';

const SEARCHES_PER_KIND = 200;
const ALLOWED_GROWTH = 3;

export default onLargeSites(async (start) => {
  const sites = [await start(100_000), await start(1_000_000)];
  const cities = await largestCities();
  const figures: Record<string, string> = {};
  const growths: number[] = [];

  for (const kind of SEARCH_KINDS) {
    const searches = drawSearches(kind, SEARCHES_PER_KIND, cities);
    const addresses = await Promise.all(sites.map(({ url }) => addressesOn(url, searches)));
    /** The two sizes take turns, so that a busy moment slows both. */
    async function timeAll() {
      const times: number[][] = [[], []];
      for (const index of searches.keys())
        for (const [size, { url }] of sites.entries())
          times[size].push(await timedGet(url + addresses[size][index]));
      return times;
    }
    // Once to bring the indexes into memory.
    await timeAll();
    const [small, large] = await timeAll();

    const growth = percentile(large, 0.95) / percentile(small, 0.95);
    const both = (of: (times: number[]) => number) =>
      `${of(small).toFixed(1)} → ${of(large).toFixed(1)} ms`;
    growths.push(growth);
    figures[kind] =
      `p95 ${both((times) => percentile(times, 0.95))} (${growth.toFixed(2)}×), ` +
      `median ${both(median)}, slowest ${both((times) => Math.max(...times))}`;
  }
  return {
    aim: `for each kind of search, the p95 at a million listings is at most ${ALLOWED_GROWTH}× that at 100,000`,
    isMet: growths.every((growth) => growth <= ALLOWED_GROWTH),
    figures,
  };
});
