import { hasStaffRole } from '@terrace/contracts/rules/roles';
import { useSession } from '@terrace/sdk';
import { contentEntries } from '../content/entries.ts';
import { moneyEntries } from '../money/entries.ts';
import { overviewEntries } from '../overview/entries.ts';
import { siteEntries } from '../site/entries.ts';

export const ENTRIES = [...overviewEntries, ...moneyEntries, ...contentEntries, ...siteEntries];

/** The navigation's entries for the person who is signed in. */
export function useMenuEntries() {
  const { user } = useSession();
  return ENTRIES.flatMap(({ path, roles, menu }) =>
    menu && user && hasStaffRole(user.role, roles) ? [{ path, ...menu }] : [],
  );
}
