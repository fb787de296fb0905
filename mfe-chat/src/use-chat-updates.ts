import { getConversations } from '@terrace/contracts/chat/conversations';
import { getMessages } from '@terrace/contracts/chat/messages';
import { useRefresh } from '@terrace/sdk';
import { useEffect } from 'react';

/** Coming back to a tab raises both `visibilitychange` and `focus`. One refresh serves both. */
const SETTLE_MS = 50;

/** The one way that news of other people's messages reaches the cache. A hidden tab asks nothing. */
export function useChatUpdates(intervalMs: number): void {
  const refresh = useRefresh();
  useEffect(() => {
    let soon: ReturnType<typeof setTimeout> | undefined;
    function update() {
      clearTimeout(soon);
      if (document.hidden) return;
      soon = setTimeout(() => refresh(...getConversations.tags, ...getMessages.tags), SETTLE_MS);
    }
    const timer = setInterval(update, intervalMs);
    const listening = new AbortController();
    for (const event of ['focus', 'visibilitychange', 'online']) {
      addEventListener(event, update, { signal: listening.signal });
    }
    return () => {
      clearTimeout(soon);
      clearInterval(timer);
      listening.abort();
    };
  }, [refresh, intervalMs]);
}
