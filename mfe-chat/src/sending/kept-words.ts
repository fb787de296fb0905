import type { Unsent } from './unsent.ts';

/** In the tab's own storage, so that words survive a reload and go when the tab does. */
const KEY = 'chat.unsent.v1';

type Kept = Pick<Unsent, 'userId' | 'drafts' | 'outgoing'>;

export function writeKept({ userId, drafts, outgoing }: Unsent) {
  const words = outgoing.filter(({ upload, stored }) => !upload && !stored);
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ userId, drafts, outgoing: words }));
  } catch {
    // Without storage, they last as long as the page.
  }
}

export function readKept(userId: number): Kept | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Kept;
    const isWhole = kept.drafts && kept.outgoing.every(({ to, text }) => to && text);
    return isWhole && kept.userId === userId ? kept : undefined;
  } catch {
    return undefined;
  }
}
