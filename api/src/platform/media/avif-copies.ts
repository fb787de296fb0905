import pLimit from 'p-limit';
import { keyOf } from './image-keys.ts';
import type { ImageStore } from './image-store.ts';

/** AVIF saves a photograph about a third, which below this is too little for its processor time. */
const WORTHWHILE_BYTES = 32_000;

const MOST_WAITING = 250;

/** AVIF takes four times as long to make as WebP, so nobody waits for it: it is there for the next reader. */
export function createAvifCopies(images: ImageStore, onError: (error: unknown) => void) {
  const oneAtATime = pLimit(1);
  const waiting = new Set<string>();

  /** The AVIF of one size if it is smaller than the WebP, or `soon` while that is not yet known. */
  async function insteadOf(webp: Buffer, image: string, width: number) {
    if (webp.length < WORTHWHILE_BYTES) return undefined;
    const avif = await images.readIfMade(image, width, 'avif');
    if (avif) return avif.length < webp.length ? avif : undefined;
    const key = keyOf(image, width, 'avif');
    if (!waiting.has(key) && waiting.size < MOST_WAITING) {
      waiting.add(key);
      void oneAtATime(() => images.read(image, width, 'AVIF copies', 'avif'))
        .catch(onError)
        .finally(() => waiting.delete(key));
    }
    return 'soon';
  }

  /** Finishes the one in hand, and drops the rest. */
  function close() {
    oneAtATime.clearQueue();
    return oneAtATime(() => {});
  }

  return { insteadOf, close };
}
