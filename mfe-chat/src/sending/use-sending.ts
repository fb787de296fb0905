import { type ChatMessage, sendMessage } from '@terrace/contracts/chat/messages';
import { type ApiError, useCall } from '@terrace/sdk';
import { useEffect } from 'react';
import { type ConversationKey, conversationPath } from '../conversation-address.ts';
import { newClientId } from './client-id.ts';
import {
  addOutgoing,
  isOutgoing,
  type OutgoingMessage,
  removeOutgoing,
  setOutcome,
  useOutgoing,
} from './unsent.ts';

/** Messages go one at a time, so that they are stored in the order in which they were written. */
let lastDelivery: Promise<unknown> = Promise.resolve();

/** A message is outgoing until `history` has it, even if the reply to sending it was lost. */
export function useSending(key: ConversationKey, history: ChatMessage[]) {
  const call = useCall();
  const conversation = conversationPath(key);
  const outgoing = useOutgoing().filter((message) => message.conversation === conversation);
  // By id too, since later messages may have pushed it off the latest page before it was seen.
  const isStored = ({ clientId, id = Infinity }: OutgoingMessage) =>
    history.some(
      (message) =>
        message.id >= id || (message.client_id === clientId && message.receiver_id === key.user_id),
    );

  useEffect(() => {
    for (const { clientId } of outgoing.filter(isStored)) removeOutgoing(clientId);
  });

  function deliver({ clientId, text }: OutgoingMessage) {
    const input = {
      receiver_id: key.user_id,
      property_id: key.property_id,
      message: text,
      client_id: clientId,
    };
    lastDelivery = lastDelivery
      // Signing out while it waited has dropped it, and it must not go as the next person's.
      .then(() => (isOutgoing(clientId) ? call(sendMessage, input) : undefined))
      .then((reply) => setOutcome(clientId, { id: reply?.id }))
      .catch((error: ApiError) => setOutcome(clientId, { failure: error.toJSON() }));
  }

  return {
    outgoing: outgoing.filter((message) => !isStored(message)),
    send: (text: string) => {
      const message = { clientId: newClientId(), conversation, text };
      addOutgoing(message);
      deliver(message);
    },
    retry: (message: OutgoingMessage) => {
      setOutcome(message.clientId, { failure: undefined });
      deliver(message);
    },
  };
}
