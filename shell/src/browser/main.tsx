import { signedOut } from '@terrace/contracts/platform/shell';
import { withoutMix } from '@terrace/contracts/rules/releases';
import { listen } from '@terrace/sdk';
import {
  axiosTransport,
  browserStorage,
  createStore,
  followSession,
  refreshPersonalData,
  requestPosition,
  setConsoleHost,
  setNavigator,
  startPersistence,
} from '@terrace/sdk/host';
import { hydrateRoot } from 'react-dom/client';
import { Frame, FRAME_ID, OUTLET_ID } from '../frame/frame.tsx';
import { createViewStore } from '../frame/view.ts';
import { PAGE_DATA_ID, type PageData } from '../page-data.ts';
import { AfterCommit } from './after-commit.ts';
import type { createConsoleHost } from './console-host.tsx';
import { followLinks } from './follow-links.ts';
import { followHints } from './live/follow-hints.ts';
import { createRemoteHealth } from './remote-health.ts';
import { expectLabels } from './remote-labels.ts';
import { createRouter } from './router.ts';
import { SlotHost } from './slot-outlet.tsx';

function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Tells `before-start.ts` that the controls in this root work. */
const takeOver = (id: string) => elementById(id).dispatchEvent(new Event('takeover'));

/** Asking early means that "near me" needs no prompt later. The outcome is only logged. */
function askForLocation() {
  requestPosition().then(
    () => console.info('Location: available.'),
    (error: Error) => console.info(`Location: ${error.message}`),
  );
}

async function startShell() {
  if (!('popover' in document.body)) (await import('./older-safari.ts')).fillGaps();
  const data = JSON.parse(elementById(PAGE_DATA_ID).textContent) as PageData;
  const shell = { name: 'shell', version: data.shell.version };
  const health = createRemoteHealth(data, shell);
  const store = createStore(data, axiosTransport('/api/'));
  const serverState = store.getState();
  expectLabels(data, store);
  const views = createViewStore(data);
  // The server has put the mix in a cookie. Left in the address, it would be shared by accident.
  const search = withoutMix(location.search);
  if (search !== location.search)
    history.replaceState(history.state, '', location.pathname + search + location.hash);
  const router = createRouter(data, {
    store,
    serverState,
    views,
    health,
    outlet: elementById(OUTLET_ID),
  });

  // The frame hydrates from the visitor's state that the server drew, and then shows the session.
  await startPersistence(store, browserStorage);
  await new Promise<void>((hydrated) =>
    hydrateRoot(
      elementById(FRAME_ID),
      <SlotHost health={health}>
        <AfterCommit run={hydrated}>
          <Frame
            store={store}
            serverState={serverState}
            views={views}
            outlet={{ __html: '' }}
            retry={() => void router.showAgain()}
          />
        </AfterCommit>
      </SlotHost>,
    ),
  );

  setNavigator(router.navigate);
  followLinks(router);
  followSession(store);
  followHints(store);
  let consoleHost: ReturnType<typeof createConsoleHost> | undefined;
  setConsoleHost(async (pathname) => {
    const { createConsoleHost: create } = await import('./console-host.tsx');
    return (consoleHost ??= create(data, store, views, health, router.showAgain))(pathname);
  });
  listen(signedOut, router.afterSignOut);
  takeOver(FRAME_ID);
  // Somebody may move on to another page while the first is still loading.
  views.subscribe(() => views.get().drawn && takeOver(OUTLET_ID));
  if (data.settings.ask_location === 'at_start') askForLocation();

  const { mix } = data;
  if (mix) void import('./mix-toolbar.tsx').then(({ showMixToolbar }) => showMixToolbar(data, mix));
  if (data.isDevelopment)
    await (await import('./development.ts')).followDevelopmentServer(views, router.showAgain);

  await router.start();
  // Only now, when the page holds on to its data: until then a refresh would drop it from the cache.
  if (store.getState().User_signup.data) refreshPersonalData(store);
  document.documentElement.dataset.started = '';
  takeOver(OUTLET_ID);
  const { insteadOf } = data.shell;
  if (insteadOf) health.replaced({ ...shell, version: insteadOf });
  else health.worked(shell);

  // The page does without these if they do not arrive.
  await Promise.allSettled([
    data.staffPass &&
      import('./staff-pass.ts').then(({ keepStaffPass }) =>
        keepStaffPass(store, data.staffPass === 'held'),
      ),
    data.isDevelopment ??
      import('./after-start.ts').then(({ afterStart }) =>
        afterStart(shell, elementById(OUTLET_ID), data, store, views),
      ),
  ]);
}

void startShell();
