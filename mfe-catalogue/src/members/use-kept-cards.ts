import { getPropertyCards } from '@terrace/contracts/catalogue/kept-homes';
import { useIsHydrated, useQuery } from '@terrace/sdk';

/** The cards for ids that the browser keeps, as a query. The server has none, so it draws the wait. */
export function useKeptCards(ids: number[]) {
  const isInBrowser = useIsHydrated();
  const query = useQuery(getPropertyCards, ids.length > 0 ? { ids } : null);
  // Taking one off the list asks again, and the others stay in view meanwhile.
  const cards = ids.length > 0 ? query.latestReply?.data : [];
  const data = cards?.filter(({ id }) => ids.includes(id));
  return { ...query, reply: isInBrowser && data ? { data } : undefined };
}
