import type { ChatMessage } from '@terrace/contracts/chat/messages';

// A history is an unbroken run of a conversation's messages, newest first, as the API sends them.

/** If so much has arrived that the latest page does not reach the history, it starts a new one. */
export function withLatest(history: ChatMessage[], latest: ChatMessage[]): ChatMessage[] {
  const overlap = history.findIndex(({ id }) => id === latest.at(-1)?.id);
  return overlap === -1 ? latest : [...latest, ...history.slice(overlap + 1)];
}

/** A page that was asked for before the history started anew no longer joins it. */
export const withOlder = (history: ChatMessage[], beforeId: number, older: ChatMessage[]) =>
  history.at(-1)?.id === beforeId ? [...history, ...older] : history;
