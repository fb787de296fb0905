export interface NavigateOptions {
  /** Take the place of the present history entry. */
  replace?: boolean;
  /** Leave the scroll position and the focus alone, as a filter or a tab does. */
  keepScroll?: boolean;
}

type Navigator = (to: string, options: NavigateOptions) => void;

let shellNavigator: Navigator | undefined;

export function setNavigator(navigator: Navigator): void {
  shellNavigator = navigator;
}

/** Goes to a path on this site, given without a language prefix. The shell owns the history. */
export function navigate(to: string, options: NavigateOptions = {}): void {
  if (!shellNavigator) throw new Error('navigate() works only in the browser, inside the shell.');
  shellNavigator(to, options);
}
