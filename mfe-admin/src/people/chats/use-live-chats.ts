import { liveHint } from '@terrace/contracts/chat/live';
import { useEvent, useRefresh } from '@terrace/sdk';

export function useLiveChats() {
  const refresh = useRefresh();
  useEvent(liveHint, ({ type }) => {
    if (type === 'operator-chat' || type === 'catch-up') refresh('operator-chats');
  });
}
