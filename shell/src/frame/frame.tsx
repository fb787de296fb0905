import '@terrace/ui/tokens.css';
import '@terrace/ui/base.css';

import type { PageHead } from '@terrace/contracts/core/rendering';
import { useSettings } from '@terrace/sdk';
import { PageRoot, type RootState, type Store } from '@terrace/sdk/host';
import { useMemo, useSyncExternalStore } from 'react';
import { AccountArea } from './account-area.tsx';
import { Footer } from './footer.tsx';
import styles from './frame.module.css';
import { Header } from './header.tsx';
import { useLabels } from './labels/use-labels.ts';
import { RemotesContext } from './menus.tsx';
import { PageStatus } from './page-status.tsx';
import { Toasts } from './toasts.tsx';
import type { View, ViewStore } from './view.ts';

export const FRAME_ID = 'frame';
export const MAIN_ID = 'main';
export const OUTLET_ID = 'outlet';

interface LayoutProps {
  /** The outlet's content, which the frame's React never touches again. Keep its identity. */
  outlet: { __html: string };
  retry: () => void;
}

function Layout({ view, outlet, retry }: LayoutProps & { view: View }) {
  const label = useLabels();
  const isOpen = view.status !== 'closed';
  const isInMaintenance = useSettings().maintenance_mode;
  return (
    <div className={styles.frame}>
      <a className={styles.skip} href={`#${MAIN_ID}`}>
        {label('skip')}
      </a>
      {view.isNavigating && (
        <div className={styles.progress} role="progressbar" aria-label={label('loading')} />
      )}
      {isOpen && isInMaintenance && <p className={styles.maintenance}>{label('maintenance')}</p>}
      {isOpen && <Header />}
      <AccountArea isOpen={isOpen}>
        <main id={MAIN_ID} className={styles.main} tabIndex={-1}>
          <PageStatus view={view} retry={retry} />
          {/* oxlint-disable-next-line react/no-danger -- markup that the remote's own React wrote */}
          <div id={OUTLET_ID} dangerouslySetInnerHTML={outlet} suppressHydrationWarning />
        </main>
      </AccountArea>
      {isOpen && <Footer />}
      <Toasts />
    </div>
  );
}

interface FrameProps extends LayoutProps {
  store: Store;
  serverState?: RootState;
  views: ViewStore;

  /** Collects the head on the server, for the pages that the frame draws itself. */
  head?: PageHead;
}

/** Everything on screen except the page itself. */
export function Frame({ store, serverState, views, head, ...layout }: FrameProps) {
  const view = useSyncExternalStore(views.subscribe, views.get, views.getFirst);
  const page = useMemo(
    () => ({ location: view.location, params: {}, head }),
    [view.location, head],
  );
  return (
    <PageRoot store={store} serverState={serverState} page={page}>
      <RemotesContext value={view.remotes}>
        <Layout view={view} {...layout} />
      </RemotesContext>
    </PageRoot>
  );
}
