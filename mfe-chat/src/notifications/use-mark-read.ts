import { markNotificationsRead } from '@terrace/contracts/notifications/notifications';
import { useCall } from '@terrace/sdk';
import { useCallback } from 'react';

/** For a notification that is being opened. If the call fails, it simply stays unread. */
export function useMarkRead() {
  const call = useCall();
  return useCallback(
    (id: number) => void call(markNotificationsRead, { id }).catch(() => undefined),
    [call],
  );
}
