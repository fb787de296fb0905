import { useLocation } from '@terrace/sdk';
import { useEffect, useRef } from 'react';
import styles from './frame.module.css';
import { useLabels } from './labels/use-labels.ts';
import { MenuLinks } from './menus.tsx';

/** Joins the pages under `/user/`, which belong to several remotes, into one area. */
export function AccountTabs() {
  const label = useLabels();
  const { pathname } = useLocation();
  const strip = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const tab = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (tab) strip.current?.scrollTo({ left: tab.offsetLeft - (innerWidth - tab.offsetWidth) / 2 });
  });

  if (!pathname.startsWith('/user/')) return null;
  return (
    <nav className={styles.tabs} aria-label={label('accountPages')}>
      <div ref={strip}>
        <MenuLinks area="account" />
      </div>
    </nav>
  );
}
