import { LRUCache } from 'lru-cache';

/** How old a copy may be, when its page cannot be rendered at all. */
const SPARE_MS = 10 * 60_000;
const MAX_SPARE_BYTES = 8 * 1024 * 1024;

/** Copies of the pages that are asked for again. A crawler asks for each once, so it pushes none out. */
export function createSpares<Page extends object>(sizeOf: (page: Page) => number) {
  const isAskedAgain = new LRUCache<string, boolean>({
    maxSize: 1_000_000,
    sizeCalculation: (_again, key) => key.length,
  });
  const copies = new LRUCache<string, Page>({
    maxSize: MAX_SPARE_BYTES,
    sizeCalculation: sizeOf,
    ttl: SPARE_MS,
  });
  return {
    // A flood of new addresses empties the list within seconds, but not the copies.
    noteRequest: (key: string) =>
      void isAskedAgain.set(key, isAskedAgain.has(key) || copies.has(key)),
    isPopular: (key: string) => isAskedAgain.peek(key) ?? false,
    keep: (key: string, page: Page) => copies.set(key, page),
    find: (key: string) => copies.get(key),
    drop: (key: string) => copies.delete(key),
  };
}
