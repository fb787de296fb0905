import { isSitePath } from '@terrace/contracts/rules/routes';
import { useSearch } from '@terrace/sdk';

/** The page that the buyer came from, which `?next=` carries through every step of a purchase. */
export function useNext() {
  const given = useSearch().get('next');
  const next = given && isSitePath(given) ? given : undefined;
  const withNext = (path: string) =>
    next ? `${path}?${new URLSearchParams({ next }).toString()}` : path;
  return { next, withNext };
}
