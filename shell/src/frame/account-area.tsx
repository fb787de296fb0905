import { ACCOUNT_GROUPS } from '@terrace/contracts/rules/menus';
import { useLocation } from '@terrace/sdk';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './account-area.module.css';
import { useLabels } from './labels/use-labels.ts';
import { MenuLink, useMenu } from './menus.tsx';

const PAGES = 'account-pages';

const groupOf = (order: number) => ACCOUNT_GROUPS.find(({ below }) => order < below)?.name;

function AccountNav() {
  const label = useLabels();
  const entries = useMenu('account');
  const current = entries.find(({ isCurrent }) => isCurrent);
  const groups = ACCOUNT_GROUPS.map(({ name }) => ({
    name,
    links: entries.filter(({ order }) => groupOf(order) === name),
  })).filter(({ links }) => links.length > 0);
  return (
    <nav className={styles.nav} aria-label={label('accountPages')}>
      {groups.length > 0 && (
        <button type="button" popoverTarget={PAGES}>
          {label('accountPages')}
          {current && <strong>{current.label}</strong>}
          <ChevronDown size={18} />
        </button>
      )}
      <div id={PAGES} popover="auto" className={styles.pages}>
        {groups.map(({ name, links }) => (
          <div key={name}>
            <p>{label(`accountGroup.${name}`)}</p>
            {links.map((entry) => (
              <MenuLink key={entry.href} entry={entry} withIcon />
            ))}
          </div>
        ))}
      </div>
    </nav>
  );
}

/**
 * Joins the pages under `/user/`, which belong to several remotes, into one area. The menu's room
 * does not depend on the session, so nothing moves when that is restored and the links arrive.
 */
export function AccountArea({ isOpen, children }: { isOpen: boolean; children: ReactNode }) {
  const hasMenu = useLocation().pathname.startsWith('/user/') && isOpen;
  return (
    <div className={hasMenu ? styles.area : undefined}>
      {hasMenu && <AccountNav />}
      {children}
    </div>
  );
}
