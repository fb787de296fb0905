import { LRUCache } from 'lru-cache';
import { cityKey } from './city-key.ts';
import { gazetteerOf } from './gazetteer.ts';
import { openTownList } from './town-list.ts';

const IDLE_MS = 30 * 60_000;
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

export const townList = keptWhileUsed(openTownList);

export const gazetteer = keptWhileUsed(async () => gazetteerOf(await townList()));

/** Each town's city key, in the order of the list. */
export const townKeys = keptWhileUsed(async () => {
  const towns = await townList();
  const keys: string[] = [];
  for (let index = 0; index < towns.count; index++) {
    keys.push(cityKey(towns.namesOf(index).city));
    // There are over 100,000, so other requests get a turn.
    if (index % KEYS_AT_ONCE === 0) await new Promise(setImmediate);
  }
  return keys;
});
