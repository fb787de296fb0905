import type { PageHead, PageLocation } from '@terrace/contracts/core/rendering';
import { createContext, use, useMemo } from 'react';

export interface PageState {
  location: PageLocation;
  params: Record<string, string>;
  /** Given on the server, where a page's head is collected while it renders. */
  head?: PageHead;
}

export const PageContext = createContext<PageState | undefined>(undefined);

export function usePage(): PageState {
  const page = use(PageContext);
  if (!page) throw new Error('This hook works only inside a page that the shell has mounted.');
  return page;
}

/** The address of the page on screen. It changes once the next page's data has arrived. */
export const useLocation = () => usePage().location;

/** The values of the route's `:parameters`, decoded. */
export const useParams = () => usePage().params;

export function useSearch(): URLSearchParams {
  const { search } = useLocation();
  return useMemo(() => new URLSearchParams(search), [search]);
}
