import type { LiveRemote } from '@terrace/contracts/core/release';
import {
  type PageModule,
  PageRoot,
  type PageState,
  type RootState,
  SlotOutletContext,
  type Store,
} from '@terrace/sdk/host';

import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { registerApplication, start, triggerAppChange } from 'single-spa';
import { RemotesContext } from '../frame/menus.tsx';
import { identifierPrefix } from '../page-data.ts';
import { AfterCommit } from './after-commit.ts';
import type { FailureStage } from './report-failure.ts';
import { SlotOutlet } from './slot-outlet.tsx';

/** A page whose code and data have arrived. */
export interface ReadyPage {
  remote: LiveRemote;
  module: PageModule;
  state: PageState;
  /** The server's HTML for this very page is in the outlet. */
  hydrate: boolean;
}

interface Options {
  outlet: HTMLElement;
  store: Store;
  serverState: RootState;
  remotes: readonly LiveRemote[];
  onFailure: (page: ReadyPage, stage: FailureStage, error: unknown) => void;
}

/**
 * Puts pages on screen. Each remote is a single-spa application with a React root of its own. The
 * router says which is active, and only once its page is ready, so the old page stays until then.
 */
export function createPageApps({ outlet, store, serverState, remotes, onFailure }: Options) {
  let wanted: ReadyPage | undefined;
  let mounted: { root: Root; element: Element; page: ReadyPage } | undefined;
  const registered = new Set<string>();

  const tree = ({ module, state }: ReadyPage, onCommit = () => {}) => (
    <PageRoot store={store} serverState={serverState} page={state}>
      <RemotesContext value={remotes}>
        <SlotOutletContext value={SlotOutlet}>
          <AfterCommit run={onCommit}>
            {/* Keyed, so that one listing's page keeps no state from another's. */}
            <module.default key={state.location.pathname} />
          </AfterCommit>
        </SlotOutletContext>
      </RemotesContext>
    </PageRoot>
  );

  // It never rejects: single-spa would give the application up for good, and we want to retry.
  const mount = (page: ReadyPage) =>
    new Promise<void>((resolve) => {
      let stage: FailureStage = 'mount';
      const onCommit = () => {
        stage = 'render';
        resolve();
      };
      const options = {
        identifierPrefix: identifierPrefix(page.remote.name),
        onUncaughtError(error: unknown) {
          onFailure(mounted?.page ?? page, stage, error);
          resolve();
        },
      };

      const serverHtml = page.hydrate ? outlet.firstElementChild : null;
      if (serverHtml) {
        const root = hydrateRoot(serverHtml, tree(page, onCommit), options);
        mounted = { root, element: serverHtml, page };
        return;
      }
      const element = document.createElement('div');
      Object.assign(element.dataset, { remote: page.remote.name, version: page.remote.version });
      outlet.replaceChildren(element);
      const root = createRoot(element, options);
      mounted = { root, element, page };
      flushSync(() => root.render(tree(page, onCommit)));
    });

  function register({ container }: LiveRemote) {
    if (registered.has(container)) return;
    registered.add(container);
    const isWanted = () => wanted?.remote.container === container;
    registerApplication({
      name: container,
      activeWhen: isWanted,
      app: {
        bootstrap: async () => {},
        mount: async () => {
          if (wanted && isWanted()) await mount(wanted);
        },
        unmount: async () => {
          mounted?.root.unmount();
          mounted?.element.remove();
          mounted = undefined;
        },
        // Its default warns after a second, which a slow phone can take with nothing wrong.
        timeouts: { mount: { millis: 30_000, warningMillis: 30_000 } },
      } as Parameters<typeof registerApplication>[0]['app'],
    });
  }

  async function showNow(page: ReadyPage | undefined) {
    wanted = page;
    if (page) register(page.remote);
    await triggerAppChange();

    if (!page) return outlet.replaceChildren();
    // A move within one remote is no change to single-spa.
    const current = mounted;
    if (current && current.page !== page) {
      current.page = page;
      flushSync(() => current.root.render(tree(page)));
    }
  }

  start();
  let queue = Promise.resolve();
  return {
    /** Shows a page, or none. Resolves when it is on screen. */
    show: (page: ReadyPage | undefined) => (queue = queue.then(() => showNow(page))),
  };
}
