import { getMarks, setFavourite, setInterest } from '@terrace/contracts/catalogue/marks';
import { signInPath } from '@terrace/contracts/rules/routes';
import { navigate, useCall, useLocation, useQuery, useSession } from '@terrace/sdk';
import { useState } from 'react';

/** Runs an action for a member. A visitor signs in first, and comes back to this page. */
export function useMembersOnly() {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  return (action: () => void) => () => (user ? action() : navigate(signInPath(pathname + search)));
}

/** Apart from the lists, so that they stay the visitor's view and need no second fetch. */
export function useMarks() {
  const { user } = useSession();
  return useQuery(getMarks, user ? {} : null).reply?.data;
}

/** A change shows at once, and goes back if the server refuses it. */
export function useMark(kind: 'favourites' | 'interests', propertyId: number) {
  const call = useCall();
  const membersOnly = useMembersOnly();
  const isStored = useMarks()?.[kind].includes(propertyId) ?? false;
  const [wanted, setWanted] = useState<boolean>();
  if (wanted === isStored) setWanted(undefined);
  const isSet = wanted ?? isStored;

  const toggle = membersOnly(() => {
    setWanted(!isSet);
    const operation = kind === 'favourites' ? setFavourite : setInterest;
    call(operation, { property_id: propertyId, type: isSet ? 0 : 1 }, { toastErrors: true }).catch(
      () => setWanted(undefined),
    );
  });
  return { isSet, toggle };
}
