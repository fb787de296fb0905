import { getConversations } from '@terrace/contracts/chat/conversations';
import { liveHint } from '@terrace/contracts/chat/live';
import { getMessages } from '@terrace/contracts/chat/messages';
import { useEvent, useRefresh } from '@terrace/sdk';

export function useChatUpdates(): void {
  const refresh = useRefresh();
  useEvent(liveHint, ({ type }) => {
    // After `session-ended` the read is refused, which is what signs this browser out.
    if (type === 'chat' || type === 'catch-up' || type === 'session-ended')
      refresh(...getConversations.tags, ...getMessages.tags);
  });
}
