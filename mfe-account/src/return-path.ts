import { isSitePath } from '@terrace/contracts/rules/routes';
import { navigate, useSearch, useSession } from '@terrace/sdk';
import { useEffect } from 'react';

/** What the person was doing, from `?next=`. Only a path on this site counts. */
export function useReturnPath(): string | undefined {
  const next = useSearch().get('next');
  return next && isSitePath(next) ? next : undefined;
}

/** Leaves a sign-in page as soon as there is a session, whether it began here or in another tab. */
export function useReturnWhenSignedIn(): void {
  const returnPath = useReturnPath() ?? '/';
  const isSignedIn = useSession().user !== undefined;
  useEffect(() => {
    if (isSignedIn) navigate(returnPath, { replace: true });
  }, [isSignedIn, returnPath]);
}
