import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { GeocodedPlace } from '@terrace/contracts/catalogue/geocoding';
import type { Coordinates } from '@terrace/contracts/rules/geography';
import { LRUCache } from 'lru-cache';
import { countryName } from '../../imports/places/country-name.ts';
import type { PackedTowns } from '../../imports/places/gazetteer-worker.ts';
import { openGazetteer, type Place } from '../../imports/places/gazetteer.ts';
import { cityKey } from '../../listings/search-columns.ts';
import { type Geocoder, MAX_PLACES } from './geocoder.ts';
import { nameDistance } from './name-match.ts';

const IDLE_MS = 30 * 60_000;
/** A town needs this many times the people to make up for one step of unlikeness. */
const POPULATION_PER_STEP = 30;
const KEYS_AT_ONCE = 2000;

/** Loads on first use, and gives the memory back after a while without any. */
function keptWhileUsed<Value extends object>(load: () => Promise<Value>) {
  const cache = new LRUCache<'value', Value>({
    max: 1,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    fetchMethod: load,
  });
  return () => cache.forceFetch('value');
}

const gazetteer = keptWhileUsed(openGazetteer);

const townList = keptWhileUsed(async () => {
  const worker = new Worker(
    new URL('../../imports/places/gazetteer-worker-entry.js', import.meta.url),
    { execArgv: [] },
  );
  const [towns] = (await once(worker, 'message').finally(() => worker.terminate())) as [
    PackedTowns,
  ];
  const labels = towns.labels.split('\n');
  const keys: string[] = [];
  for (const label of labels) {
    keys.push(cityKey(label.slice(0, label.indexOf('\t'))));
    // There are over 100,000, so other requests get a turn.
    if (keys.length % KEYS_AT_ONCE === 0) await new Promise(setImmediate);
  }
  return { ...towns, labels, keys };
});

const describe = (place: Place, point: Coordinates): GeocodedPlace => ({
  ...place,
  ...point,
  address: '',
  formatted_address: [...new Set([place.city, place.state, place.country])]
    .filter(Boolean)
    .join(', '),
});

/** The likeliest towns with this name. `regions` are the parts that followed it, such as a state. */
async function findTowns(name: string, regions: string[]) {
  const { keys, labels, populations, latitudes, longitudes } = await townList();
  const matches: { index: number; score: number; place: Place }[] = [];
  for (const [index, key] of keys.entries()) {
    // A first letter is seldom mistyped, and trusting it spares most of the comparisons.
    const distance = key[0] === name[0] ? nameDistance(name, key) : undefined;
    if (distance === undefined) continue;
    const [city = '', state = '', code = ''] = labels[index]?.split('\t') ?? [];
    const place = { city, state, country: code };
    const isIn = (region: string) =>
      [state, code, countryName(code)].some((part) => cityKey(part).startsWith(region));
    const size = Math.log(Math.max(populations[index] ?? 0, 1)) / Math.log(POPULATION_PER_STEP);
    matches.push({ index, place, score: size - distance + 2 * regions.filter(isIn).length });
  }
  const degrees = (list: Float32Array, index: number) => Number(list[index]?.toFixed(4));
  return matches
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_PLACES)
    .map(({ index, place }) =>
      describe(
        { ...place, country: countryName(place.country) },
        { latitude: degrees(latitudes, index), longitude: degrees(longitudes, index) },
      ),
    );
}

/** Knows the world's towns of a thousand people or more, and no streets. */
export const builtInTowns: Geocoder = {
  attribution: 'GeoNames',

  async search(text) {
    // A part with a number in it is a street or a postcode.
    const [name, ...regions] = text
      .split(',')
      .filter((part) => !/\d/.test(part))
      .map(cityKey)
      .filter(Boolean);
    return name ? findTowns(name, regions.slice(0, 2)) : [];
  },

  async reverse(point) {
    const place = (await gazetteer())(point.latitude, point.longitude);
    return place ? [describe(place, point)] : [];
  },
};
