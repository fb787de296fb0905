import { getBlocks } from '@terrace/contracts/chat/blocks';
import { getConversations } from '@terrace/contracts/chat/conversations';
import { liveHint } from '@terrace/contracts/chat/live';
import { GATED_TAGS } from '@terrace/contracts/rules/packages';
import { useEvent, useRefresh } from '@terrace/sdk';

/** Keeps the inbox and the unread count fresh. An open conversation follows the hints itself. */
export function useChatUpdates(): void {
  const refresh = useRefresh();
  useEvent(liveHint, ({ type }) => {
    // After `session-ended` the read is refused, which is what signs this browser out.
    if (type === 'chat' || type === 'catch-up' || type === 'session-ended')
      refresh(...getConversations.tags, ...getBlocks.tags);
    // No part of payments may be on screen to hear it, while a locked page waits in the cache.
    if (type === 'payment') refresh(...GATED_TAGS, 'transactions');
  });
}
