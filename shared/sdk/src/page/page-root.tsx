import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import type { RootState, Store } from '../store/create-store.ts';
import { PageContext, type PageState } from './page-context.ts';

interface PageRootProps {
  store: Store;
  /** The visitor's state that the HTML was drawn from. Hydration sees it, then the live state. */
  serverState?: RootState;
  page: PageState;
  children: ReactNode;
}

/**
 * What surrounds a page. It must stay a chain of single children that adds no markup: an old
 * remote's server bundle has its own copy, and its HTML and ids have to match this one's.
 */
export function PageRoot({ store, serverState, page, children }: PageRootProps) {
  return (
    <Provider store={store} serverState={serverState}>
      <PageContext value={page}>{children}</PageContext>
    </Provider>
  );
}
