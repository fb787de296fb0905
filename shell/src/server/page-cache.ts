import { type StaticFile, staticFile } from '@terrace/infra/static-file';
import { LRUCache } from 'lru-cache';
import type { Redirect, RenderedPage } from './render-page.ts';
import { createSpares } from './spare-pages.ts';

/** Short, so that a changed or withdrawn listing needs no purge, on any instance. */
const FRESH_MS = 3000;
/** A page that is asked for this close to its end is rendered again while it is still served. */
const RENEW_MS = 1000;
const MAX_BYTES = 8 * 1024 * 1024;

export type CachedPage =
  { status: number; headers: Record<string, string>; file: StaticFile } | Redirect;

/** A popular page is one that has been asked for before. */
type Render = (isPopular: boolean) => Promise<RenderedPage>;

const sizeOf = (page: CachedPage) => ('file' in page ? page.file.bytes.length : 1);

/** Keeps popular pages briefly. Requests for a page that is being rendered wait for that render. */
export function createPageCache() {
  const pages = new LRUCache<string, CachedPage>({
    maxSize: MAX_BYTES,
    sizeCalculation: sizeOf,
    ttl: FRESH_MS,
    ttlAutopurge: true,
    // Otherwise it saves on reading the clock by setting a timer every millisecond, which costs more.
    ttlResolution: 0,
  });
  const spares = createSpares(sizeOf);
  let inProgress = new Map<string, Promise<CachedPage>>();

  async function renderAndKeep(key: string, render: Render): Promise<CachedPage> {
    const startedIn = inProgress;
    const wasPopular = spares.isPopular(key);
    try {
      const rendered = await render(wasPopular);
      spares.drop(key);
      if ('redirect' in rendered) return rendered;
      const page = {
        status: rendered.status,
        headers: rendered.headers,
        file: staticFile('page.html', Buffer.from(rendered.html), 'quick'),
      };
      // A crawler asks for each page once, and keeping those would only fill the heap.
      if (!rendered.isCacheable || !(wasPopular || spares.isPopular(key))) {
        pages.delete(key);
        return page;
      }
      spares.keep(key, page);
      // A render that began before the cache was cleared may show what has since changed.
      if (startedIn === inProgress) pages.set(key, page);
      return page;
    } catch (error) {
      const spare = spares.find(key);
      if (!spare) throw error;
      return spare;
    } finally {
      startedIn.delete(key);
    }
  }

  return {
    get(key: string, render: Render): CachedPage | Promise<CachedPage> {
      const known = pages.get(key);
      spares.noteRequest(key);
      if (known && pages.getRemainingTTL(key) > RENEW_MS) return known;
      let rendering = inProgress.get(key);
      if (!rendering) {
        inProgress.set(key, (rendering = renderAndKeep(key, render)));
        // Nobody may be waiting for it. The request after the page's end meets the failure itself.
        rendering.catch(() => {});
      }
      return known ?? rendering;
    },
    /** What can be sent without any work, for a request that the server has no room for. */
    atHand: (key: string) => pages.get(key) ?? spares.find(key),
    clear() {
      pages.clear();
      inProgress = new Map();
    },
  };
}
