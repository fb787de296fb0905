import type { ApiResponse, ReadApi } from '@terrace/contracts/core/rendering';
import { LRUCache } from 'lru-cache';

/** Adds to how old a cached page can be. */
const FRESH_MS = 1000;

/** For what every page needs, such as the settings and a language's thousands of labels. */
export function createSharedReads() {
  const reads = new LRUCache<string, Promise<ApiResponse>>({ max: 50, ttl: FRESH_MS });

  /** Replies hold absolute addresses, so each origin has its own. Nobody may change one. */
  const through =
    (origin: string, readApi: ReadApi): ReadApi =>
    (address) => {
      const key = `${origin} ${address}`;
      const known = reads.get(key);
      if (known) return known;
      const reading = readApi(address);
      reads.set(key, reading);
      const forget = () => reads.peek(key) === reading && reads.delete(key);
      reading.then(({ status }) => status === 200 || forget(), forget);
      return reading;
    };
  return { through, clear: () => reads.clear() };
}
