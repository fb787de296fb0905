import type { PageHead } from '@terrace/contracts/core/rendering';
import { pageTitle } from '@terrace/contracts/rules/page-title';
import { useLayoutEffect } from 'react';
import { useSettings } from '../store/hooks.ts';
import { usePage } from './page-context.ts';

/** Names the page, for the tab, the history, screen readers and search engines. */
export function usePageHead(head: PageHead): void {
  const collected = usePage().head;
  if (collected) Object.assign(collected, head);

  const { company_name: site } = useSettings();
  const { title, description = '' } = head;
  useLayoutEffect(() => {
    document.title = pageTitle(title, site);
    document.querySelector('meta[name="description"]')?.setAttribute('content', description);
  }, [title, description, site]);
}
