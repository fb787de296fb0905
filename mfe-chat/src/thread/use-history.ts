import { liveHint } from '@terrace/contracts/chat/live';
import {
  type ChatMessage,
  type ConversationChanges,
  getConversationChanges,
  getMessages,
} from '@terrace/contracts/chat/messages';
import type { ConversationKey } from '@terrace/contracts/rules/chat';
import { useCall, useEvent } from '@terrace/sdk';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { keyOf } from '../conversation-address.ts';
import { type History, withChanges, withMessage, withOlder } from './history.ts';

const PAGE_SIZE = 30;
const RETRY_MS = 3000;

const isIn = ({ user_id, property_id }: ConversationKey, message: ChatMessage) =>
  message.property_id === property_id && [message.sender_id, message.receiver_id].includes(user_id);

/** Follows a conversation from its latest page. */
export function useHistory(key: ConversationKey, start: ConversationChanges) {
  const call = useCall();
  const [history, setHistory] = useState(() => withChanges(undefined, start));
  const [failures, setFailures] = useState(0);
  const latest = useRef(history);
  const lastStep = useRef<Promise<unknown>>(undefined);

  /** Steps take turns, so that each starts from what the last one left. */
  function advance(step: (current: History) => History | Promise<History>) {
    const done = Promise.resolve(lastStep.current).then(async () => {
      latest.current = await step(latest.current);
      setHistory(latest.current);
    });
    lastStep.current = done.catch(() => {});
    return done;
  }

  async function fetchChanges(current: History) {
    const asked = { ...keyOf(key), after_revision: current.revision };
    const { data } = await call(getConversationChanges, asked);
    setFailures(0);
    return withChanges(current, data);
  }

  const catchUp = (message?: ChatMessage) =>
    void advance(
      (current) => (message && withMessage(current, message)) ?? fetchChanges(current),
    ).catch(() => setFailures((count) => count + 1));

  useEvent(liveHint, ({ type, message }) => {
    if (type === 'catch-up' || (type === 'chat' && (!message || isIn(key, message))))
      catchUp(message);
  });

  // The first page may be older than the first hint that is heard here.
  const catchUpNow = useEffectEvent(() => catchUp());
  useEffect(() => catchUpNow(), []);
  useEffect(() => {
    if (failures === 0) return undefined;
    const retry = setTimeout(catchUpNow, RETRY_MS * Math.min(failures, 10));
    return () => clearTimeout(retry);
  }, [failures]);

  const loadOlder = () =>
    advance(async (current) => {
      const before_id = current.messages.at(-1)?.id;
      const { data } = await call(getMessages, { ...keyOf(key), per_page: PAGE_SIZE, before_id });
      return withOlder(current, data.data, data.total);
    });

  return { history, catchUp, loadOlder };
}
