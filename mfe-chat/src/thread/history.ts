import type { ChatMessage, ConversationChanges } from '@terrace/contracts/chat/messages';

/** An unbroken run of a conversation's messages, complete up to a revision. */
export interface History {
  revision: number;
  /** Newest first, as the API sends them. */
  messages: ChatMessage[];
  hasOlder: boolean;
  readUpToId: number;
}

export function withChanges(history: History | undefined, changes: ConversationChanges): History {
  const { revision, messages, deleted_ids, cleared_up_to_id, read_up_to_id: readUpToId } = changes;
  if (!history || changes.is_fresh_start)
    return { revision, messages, hasOlder: changes.has_older, readUpToId };

  const uncleared = history.messages.filter(({ id }) => id > cleared_up_to_id);
  return {
    revision,
    messages: [...messages, ...uncleared.filter(({ id }) => !deleted_ids.includes(id))],
    hasOlder: history.hasOlder && uncleared.length === history.messages.length,
    readUpToId,
  };
}

/** Undefined if something came between, which must be fetched. */
export function withMessage(history: History, message: ChatMessage): History | undefined {
  const { revision } = message;
  if (revision <= history.revision) return history;
  if (revision > history.revision + 1 || !(message.message || message.attachment)) return undefined;
  return { ...history, revision, messages: [message, ...history.messages] };
}

/** `total` counts all that lie before the history. */
export const withOlder = (history: History, older: ChatMessage[], total: number): History => ({
  ...history,
  // A history that deletions have emptied is given the latest page, which may be ahead of it.
  messages: [...history.messages, ...older.filter(({ revision }) => revision <= history.revision)],
  hasOlder: total > older.length,
});
