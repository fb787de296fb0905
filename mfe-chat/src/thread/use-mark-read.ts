import { markConversationRead } from '@terrace/contracts/chat/conversations';
import type { ChatMessage } from '@terrace/contracts/chat/messages';
import { useCall } from '@terrace/sdk';
import { useEffect } from 'react';
import type { ConversationKey } from '../conversation-address.ts';

/**
 * Marks what is on screen as read, each time that it has been fetched. So a call that failed, or
 * one that a hidden tab left out, is made after the next refresh.
 */
export function useMarkRead(
  { user_id, property_id }: ConversationKey,
  messages: ChatMessage[],
  isFetching: boolean,
): void {
  const call = useCall();
  const lastReceived = messages.find((message) => message.sender_id === user_id);
  const unreadId = lastReceived?.is_read === 0 ? lastReceived.id : undefined;
  useEffect(() => {
    if (!unreadId || isFetching || document.hidden) return;
    call(markConversationRead, { user_id, property_id, up_to_id: unreadId }).catch(() => {});
  }, [call, user_id, property_id, unreadId, isFetching]);
}
