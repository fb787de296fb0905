import { isSitePath } from '@terrace/contracts/rules/routes';
import { useSearch } from '@terrace/sdk';

/** What the person was doing, from `?next=`. Only a path on this site counts. */
export function useReturnPath(): string | undefined {
  const next = useSearch().get('next');
  return next && isSitePath(next) ? next : undefined;
}

/** Makes links between the sign-in pages that remember where to return. */
export function useKeepReturnPath() {
  const next = useReturnPath();
  return (path: string, query: Record<string, string> = {}) => {
    const search = new URLSearchParams({ ...query, ...(next && { next }) }).toString();
    return search ? `${path}?${search}` : path;
  };
}
