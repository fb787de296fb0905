import { linkOptions } from '@terrace/sdk/host';
import type { Router } from './router.ts';

/** How long a pointer rests on a link before that counts as meaning to follow it. */
const INTENT_MS = 80;

/** Makes every ordinary link to a page of this site, in any remote, work without a page load. */
export function followLinks(router: Router): void {
  function linkAt({ target }: Event) {
    const anchor = target instanceof Element ? target.closest('a[href]') : null;
    if (!(anchor instanceof HTMLAnchorElement) || anchor.target || anchor.hasAttribute('download'))
      return undefined;
    // The browser is best at jumping within a page.
    if (anchor.getAttribute('href')?.startsWith('#')) return undefined;
    const to = URL.canParse(anchor.href) && router.owns(new URL(anchor.href));
    return to ? { anchor, to } : undefined;
  }

  addEventListener('click', (event) => {
    const isPlainClick =
      event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    const link = isPlainClick && !event.defaultPrevented && linkAt(event);
    if (!link) return;
    event.preventDefault();
    link.anchor.closest<HTMLElement>('[popover]')?.hidePopover();
    router.navigate(link.to, linkOptions(link.anchor));
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  function preloadSoon(event: Event) {
    clearTimeout(timer);
    const link = linkAt(event);
    if (link) timer = setTimeout(() => router.preload(link.to), INTENT_MS);
  }
  addEventListener('pointerover', preloadSoon);
  addEventListener('focusin', preloadSoon);
}
