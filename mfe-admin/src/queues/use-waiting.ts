import { getWaiting, type Waiting } from '@terrace/contracts/staff/overview';
import { useFreshQuery } from '../kit/use-fresh-query.ts';

/** Makes a navigation entry's `useWaiting`. All of them share one request. */
export const waitingIn = (queue: keyof Waiting) =>
  function useWaiting() {
    return useFreshQuery(getWaiting, {}).reply?.data[queue];
  };
