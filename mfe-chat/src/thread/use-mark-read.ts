import { markConversationRead } from '@terrace/contracts/chat/conversations';
import type { ConversationKey } from '@terrace/contracts/rules/chat';
import { useCall } from '@terrace/sdk';
import { useEffect, useRef } from 'react';
import type { History } from './history.ts';

/**
 * Marks what is on screen as read. Showing the tab or regaining the connection renews the history,
 * so a call that failed, or that a hidden tab left out, is made then.
 */
export function useMarkRead(
  { user_id, property_id }: ConversationKey,
  history: History,
  isAtEnd: boolean,
): void {
  const call = useCall();
  const markedId = useRef(0);
  useEffect(() => {
    const last = history.messages.find((message) => message.sender_id === user_id);
    if (!last || last.is_read || last.id <= markedId.current || !isAtEnd || document.hidden) return;
    markedId.current = last.id;
    call(markConversationRead, { user_id, property_id, up_to_id: last.id }).catch(() => {
      markedId.current = 0;
    });
  }, [call, user_id, property_id, history, isAtEnd]);
}
