import { liveHint } from '@terrace/contracts/chat/live';
import { useEvent } from '@terrace/sdk';
import { useOutgoing } from './unsent.ts';
import { useOutbox } from './use-outbox.ts';

/** When the connection is back, on whichever page, sends what it had held back. */
export function useResending(): void {
  const { resume } = useOutbox();
  const outgoing = useOutgoing();
  useEvent(liveHint, ({ type }) => {
    if (type === 'catch-up' && outgoing.length > 0) resume();
  });
}
