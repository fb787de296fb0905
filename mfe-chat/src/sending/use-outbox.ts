import { sendMessage } from '@terrace/contracts/chat/messages';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { type ConversationKey, conversationPath } from '@terrace/contracts/rules/chat';
import { type ApiError, useCall } from '@terrace/sdk';
import {
  addOutgoing,
  allOutgoing,
  type OutgoingMessage,
  removeOutgoing,
  updateOutgoing,
} from './unsent.ts';

type Call = ReturnType<typeof useCall>;

/** By conversation. One at a time, so that messages are stored in the order they were written. */
const underWay = new Map<string, { clientId: string; request: AbortController }>();

/** The line or the server failed, rather than the message. */
const isPassing = (failure?: ApiFailure) => failure && (!failure.status || failure.status >= 500);

export const isTo = (key: ConversationKey) => (message: OutgoingMessage) =>
  conversationPath(message.to) === conversationPath(key);

const waitingFor = (key: ConversationKey) =>
  allOutgoing()
    .filter(isTo(key))
    .filter(({ stored, failure }) => !stored && !failure);

function inputFor({ to, text, clientId, upload }: OutgoingMessage) {
  const { file, seconds } = upload ?? {};
  return {
    receiver_id: to.user_id,
    property_id: to.property_id,
    message: text,
    client_id: clientId,
    ...(seconds === undefined ? { file } : { audio: file, audio_seconds: seconds }),
  };
}

async function deliverNext(call: Call, key: ConversationKey): Promise<void> {
  const [message] = waitingFor(key);
  const conversation = conversationPath(key);
  if (!message || underWay.has(conversation)) return;

  const { clientId } = message;
  const request = new AbortController();
  const onProgress =
    message.upload && ((progress: number) => updateOutgoing(clientId, { progress }));
  underWay.set(conversation, { clientId, request });
  try {
    const { data } = await call(sendMessage, inputFor(message), {
      signal: request.signal,
      onProgress,
    });
    updateOutgoing(clientId, { stored: data });
  } catch (error) {
    const failure = (error as ApiError).toJSON();
    // Those behind it fail with it, so that none overtakes it.
    const holdsOthers = !request.signal.aborted && (isPassing(failure) || failure.status === 429);
    for (const failed of holdsOthers ? waitingFor(key) : [message])
      updateOutgoing(failed.clientId, { failure });
  }
  underWay.delete(conversation);
  return deliverNext(call, key);
}

export function useOutbox() {
  const call = useCall();

  /** Sends what waits, and what a lost connection has held back. */
  function resume() {
    for (const { clientId, failure } of allOutgoing())
      if (isPassing(failure)) updateOutgoing(clientId, { failure: undefined });
    for (const { to } of allOutgoing()) void deliverNext(call, to);
  }

  return {
    resume,
    send: (message: OutgoingMessage) => {
      addOutgoing(message);
      resume();
    },
    retry: ({ clientId }: OutgoingMessage) => {
      updateOutgoing(clientId, { failure: undefined });
      resume();
    },
    discard: ({ clientId, to }: OutgoingMessage) => {
      const current = underWay.get(conversationPath(to));
      removeOutgoing(clientId);
      if (current?.clientId === clientId) current.request.abort();
    },
  };
}
