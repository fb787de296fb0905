import { type ChatMessage, getMessages } from '@terrace/contracts/chat/messages';
import { useCall, useQuery } from '@terrace/sdk';
import { useState } from 'react';
import type { ConversationKey } from '../conversation-address.ts';
import { withLatest, withOlder } from './history.ts';

const PAGE_SIZE = 30;

export const latestMessages = ({ user_id, property_id }: ConversationKey) => ({
  user_id,
  property_id,
  per_page: PAGE_SIZE,
});

/** The latest page comes from the cache and stays fresh. Older ones are fetched once, on request. */
export function useHistory(key: ConversationKey) {
  const call = useCall();
  const query = useQuery(getMessages, latestMessages(key));
  const latest = query.reply?.data.data;
  const [merged, setMerged] = useState<ChatMessage[]>();
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const [isLoadingOlder, setLoadingOlder] = useState(false);

  if (latest && latest !== merged) {
    setMerged(latest);
    setMessages(withLatest(messages, latest));
  }

  function loadOlder() {
    const beforeId = messages.at(-1)?.id;
    if (!beforeId) return;
    setLoadingOlder(true);
    void call(getMessages, { ...latestMessages(key), before_id: beforeId }, { toastErrors: true })
      .then(({ data }) => setMessages((history) => withOlder(history, beforeId, data.data)))
      // The toast has said why, and the button is there for another try.
      .catch(() => {})
      .finally(() => setLoadingOlder(false));
  }

  const hasOlder = messages.length < (query.reply?.total ?? 0);
  return { query, messages, hasOlder, isLoadingOlder, loadOlder };
}
