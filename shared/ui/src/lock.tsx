import { serverHint } from '@terrace/contracts/platform/live';
import { GATED_TAGS, packagesPath } from '@terrace/contracts/rules/packages';
import { signInPath } from '@terrace/contracts/rules/routes';
import { useEvent, useLocation, useRefresh, useSession } from '@terrace/sdk';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { Panel } from './layout.tsx';
import { Spinner } from './loading.tsx';
import styles from './lock.module.css';

interface LockProps {
  title: string;
  /** The words of the two ways in. */
  packages: string;
  signIn: string;
  /** Of the read that was refused, or that left something out. */
  isPrerendered: boolean;
  children: ReactNode;
}

/** Stands in the place of what needs a package, and says how to get it. */
export function Lock({ title, packages, signIn, isPrerendered, children }: LockProps) {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const refresh = useRefresh();
  // The package may be bought in another tab, or paid for by a transfer that staff approve.
  useEvent(serverHint, ({ type }) => {
    if (type === 'payment' || type === 'catch-up') refresh(...GATED_TAGS);
  });
  const actions = (
    <>
      <ButtonLink to={packagesPath(pathname + search)} variant="primary" rel="nofollow">
        {packages}
      </ButtonLink>
      {!user && <ButtonLink to={signInPath(pathname + search)}>{signIn}</ButtonLink>}
    </>
  );
  return (
    <Panel className={styles.lock} aria-busy={Boolean(user) && isPrerendered}>
      <EmptyState icon={LockKeyhole} title={title} action={actions}>
        {children}
      </EmptyState>
      <div className={styles.checking}>
        <Spinner />
      </div>
    </Panel>
  );
}
