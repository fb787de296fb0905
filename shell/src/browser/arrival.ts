import { MAIN_ID } from '../frame/frame.tsx';

function anchorOf(hash: string): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

export function scrollToStart(hash: string): void {
  const anchor = anchorOf(hash);
  if (anchor) anchor.scrollIntoView();
  else scrollTo(0, 0);
}

/** Starts keyboard and screen-reader users at the new page's heading, as a page load would. */
export function focusPage(): void {
  const main = document.getElementById(MAIN_ID);
  const target = main?.querySelector('h1') ?? main;
  target?.setAttribute('tabindex', '-1');
  target?.focus({ preventScroll: true });
}
