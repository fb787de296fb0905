import type { LiveRemote } from '@terrace/contracts/core/release';
import type { PageLocation } from '@terrace/contracts/core/rendering';
import { exposedPage } from '@terrace/contracts/rules/exposed-modules';
import {
  isSitePath,
  matchRoute,
  signInPath,
  splitLanguage,
  withLanguage,
} from '@terrace/contracts/rules/routes';
import type { NavigateOptions } from '@terrace/sdk';
import { loadPageData, type PageModule, type RootState, type Store } from '@terrace/sdk/host';
import { flushSync } from 'react-dom';
import { isFor } from '../frame/menus.tsx';
import type { View, ViewStore } from '../frame/view.ts';
import type { PageData } from '../page-data.ts';
import { focusPage, scrollToStart } from './arrival.ts';
import { loadExposed } from './federation.ts';
import { createScrollMemory, currentEntry, writeEntry } from './history-entries.ts';
import { createPageApps, type ReadyPage } from './page-apps.tsx';
import { reportFailure } from './report-failure.ts';

/** Why a page is being shown, which decides what happens to the scroll position and the focus. */
type Cause = 'start' | 'link' | 'history' | 'in-place';

type Outcome = { status: View['status']; page?: ReadyPage } | { redirect: string };

interface Options {
  data: PageData;
  store: Store;
  serverState: RootState;
  views: ViewStore;
  outlet: HTMLElement;
}

export type Router = ReturnType<typeof createRouter>;

/** The one owner of the history. The address changes at once; the screen follows when it can. */
export function createRouter({ data, store, serverState, views, outlet }: Options) {
  const { remotes, settings } = data;
  const scroll = createScrollMemory();
  const currentUser = () => store.getState().User_signup.data?.user;
  let latestVisit = 0;
  /** True until something takes the place of the HTML that the server sent. */
  let hasServerHtml = data.content === 'rendered';

  const apps = createPageApps({
    outlet,
    store,
    serverState,
    remotes,
    onFailure(page, stage, error) {
      reportFailure(page.remote, stage, error);
      views.update({ status: 'failed' });
      void apps.show(undefined);
    },
  });

  const loadPage = (remote: LiveRemote, routePath: string) =>
    loadExposed<PageModule>(remote, exposedPage(routePath));

  async function prepare(target: PageLocation): Promise<Outcome> {
    const match = matchRoute(remotes, target.pathname);
    if (!match) return { status: 'not-found' };
    const { remote, route, params } = match;
    if (!isFor(route.access, currentUser())) {
      return currentUser()
        ? { status: 'forbidden' }
        : { redirect: signInPath(target.pathname + target.search) };
    }

    const isServerPage =
      target.pathname === data.location.pathname && target.search === data.location.search;
    const hydrate = hasServerHtml && isServerPage;
    const state = { location: target, params };
    try {
      const module = await loadPage(remote, route.path);
      if (!hydrate && (await loadPageData(store, module, state)) === 404)
        return { status: 'not-found' };
      return { status: 'ready', page: { remote, module, state, hydrate } };
    } catch (error) {
      reportFailure(remote, 'load', error);
      return { status: hydrate ? 'inert' : 'failed' };
    }
  }

  function arrive(cause: Cause, entry: string, hash: string, isOtherPage: boolean) {
    const remembered = scroll.positionOf(entry);
    if (cause === 'link') scrollToStart(hash);
    if (cause === 'history') scrollTo(0, remembered ?? 0);
    if (cause === 'start' && data.content === 'empty') {
      if (remembered === undefined) scrollToStart(hash);
      else scrollTo(0, remembered);
    }
    if (cause === 'link' || (cause === 'history' && isOtherPage)) focusPage();
  }

  async function visit(cause: Cause): Promise<void> {
    const { language, pathname } = splitLanguage(location.pathname, settings);
    if (language !== data.language.code) return location.reload();

    const thisVisit = ++latestVisit;
    const entry = currentEntry();
    const target = { pathname, search: location.search, hash: location.hash };
    if (cause !== 'start') views.update({ isNavigating: true });

    const outcome = await prepare(target);
    if (thisVisit !== latestVisit) return;
    if ('redirect' in outcome) return navigate(outcome.redirect, { replace: true });

    const isOtherPage = pathname !== views.get().location.pathname;
    scroll.leaveFor(entry);
    flushSync(() =>
      views.update({ location: target, status: outcome.status, isNavigating: false }),
    );
    if (outcome.status === 'inert') return;
    hasServerHtml = false;
    await apps.show(outcome.page);
    if (thisVisit === latestVisit) arrive(cause, entry, target.hash, isOtherPage);
  }

  function navigate(to: string, { replace = false, keepScroll = false }: NavigateOptions) {
    if (!isSitePath(to)) throw new Error(`navigate() takes a path on this site, not "${to}".`);
    const { href } = new URL(withLanguage(to, data.language.code, settings), location.href);
    writeEntry(href, replace || href === location.href);
    void visit(keepScroll ? 'in-place' : 'link');
  }

  addEventListener('popstate', (event) => {
    // single-spa echoes our own history writes as popstate events.
    if ('singleSpa' in event) return;
    const { pathname, search } = views.get().location;
    const isSamePage =
      location.pathname + location.search ===
      withLanguage(pathname + search, data.language.code, settings);
    // An entry without state is a jump to an anchor, which the browser has already scrolled to.
    void visit(isSamePage && event.state === null ? 'in-place' : 'history');
  });

  return {
    navigate,
    /** Takes over the page that the server sent. What it could not find for a visitor, a member may see. */
    start: async () =>
      data.content === 'not-found' && !currentUser() ? undefined : visit('start'),
    retry: () => void visit('in-place'),
    /** Takes a private page off the screen at once, then decides what the address leads to now. */
    afterSignOut: () => {
      const { location: onScreen, isNavigating } = views.get();
      if (matchRoute(remotes, onScreen.pathname)?.route.access !== 'public') {
        views.update({ status: 'loading' });
        void apps.show(undefined);
      }
      void visit(isNavigating ? 'link' : 'in-place');
    },
    /** Whether the shell can show this address without a page load. */
    owns(url: URL) {
      const { language, pathname } = splitLanguage(url.pathname, settings);
      const isHere = url.origin === location.origin && language === data.language.code;
      return isHere && matchRoute(remotes, pathname) ? pathname + url.search + url.hash : undefined;
    },
    /** Fetches a page's code ahead of the click. A failure can wait for the click to be reported. */
    preload(to: string) {
      const match = matchRoute(remotes, new URL(to, location.origin).pathname);
      if (match && isFor(match.route.access, currentUser()))
        loadPage(match.remote, match.route.path).catch(() => {});
    },
  };
}
