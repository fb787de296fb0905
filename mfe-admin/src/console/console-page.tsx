import { hasStaffRole } from '@terrace/contracts/rules/roles';
import { matchRoute } from '@terrace/contracts/rules/routes';
import { type PageLoader, pageNotFound, usePageHead, useParams, useSession } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Lock } from 'lucide-react';
import { type ComponentType, createElement } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './console.module.css';
import { ENTRIES } from './entries.ts';
import type { ConsoleEntry, ConsolePageProps } from './entry.ts';
import { MenuContext } from './menu.ts';
import { Navigation } from './navigation.tsx';

const loadedPages = new Map<ConsoleEntry, ComponentType<ConsolePageProps>>();

const findEntry = ({ '*': rest = '' }: Record<string, string>) =>
  matchRoute([{ routes: ENTRIES }], `/admin/${rest.split('/').map(encodeURIComponent).join('/')}`);

// The shell waits for this, so the old page stays until the new one's code is here.
export const load: PageLoader = async ({ params }) => {
  const entry = findEntry(params)?.route;
  if (!entry) throw pageNotFound();
  loadedPages.set(entry, (await entry.page()).default);
};

function NotYours() {
  const label = useLabels();
  usePageHead({ title: label('console.notYours') });
  return (
    <EmptyState
      icon={Lock}
      heading="h1"
      title={label('console.notYours')}
      action={<ButtonLink to="/admin">{label('overview.title')}</ButtonLink>}
    >
      {label('console.askAdmin')}
    </EmptyState>
  );
}

export default function ConsolePage() {
  const { user } = useSession();
  const found = findEntry(useParams());
  const page = found && loadedPages.get(found.route);
  if (!user || !found || !page) return null;
  const menu = ENTRIES.flatMap(({ path, roles, menu: entry }) =>
    entry && hasStaffRole(user.role, roles) ? [{ path, ...entry }] : [],
  );
  return (
    <MenuContext value={menu}>
      <div className={styles.console}>
        <Navigation />
        <div className={styles.content}>
          {hasStaffRole(user.role, found.route.roles) ? (
            createElement(page, { params: found.params })
          ) : (
            <NotYours />
          )}
        </div>
      </div>
    </MenuContext>
  );
}
