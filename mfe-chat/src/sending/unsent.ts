import type { ChatMessage } from '@terrace/contracts/chat/messages';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { signedOut } from '@terrace/contracts/platform/shell';
import type { ConversationKey } from '@terrace/contracts/rules/chat';
import { listen, useSession } from '@terrace/sdk';
import { useEffect, useSyncExternalStore } from 'react';
import { readKept, writeKept } from './kept-words.ts';

export interface Upload {
  /** Becomes the `client_id` of its message. */
  id: string;
  file: File;
  /** Set for a voice note. */
  seconds?: number;
}

export interface OutgoingMessage {
  clientId: string;
  to: ConversationKey;
  text: string;
  upload?: Upload;
  /** Of the upload, from 0 to 1. */
  progress?: number;
  failure?: ApiFailure;
  /** Known once the server has answered. */
  stored?: ChatMessage;
}

export interface Unsent {
  userId?: number;
  /** What has been typed, and what attached, by `conversationPath`. */
  drafts: Record<string, string>;
  uploads: Record<string, Upload[]>;
  /** Sent by the person, but not yet seen in the conversation's history. Oldest first. */
  outgoing: OutgoingMessage[];
}

const NOTHING: Unsent = { drafts: {}, uploads: {}, outgoing: [] };

// Outside React, so that nothing written is lost by going to another conversation or page.
let unsent = NOTHING;
const listeners = new Set<() => void>();

const askBeforeLeaving = (event: Event) => event.preventDefault();

function replace(next: Unsent) {
  unsent = next;
  writeKept(unsent);
  // A reload keeps words, but not files.
  const isUploading = unsent.outgoing.some(({ upload, stored }) => upload && !stored);
  (isUploading ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving);
  for (const listener of listeners) listener();
}

const change = (changes: Partial<Unsent>) => replace({ ...unsent, ...changes });

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

listen(signedOut, () => replace(NOTHING));

function useUnsent() {
  const userId = useSession().user?.id;
  useEffect(() => {
    if (userId && unsent.userId !== userId) replace({ ...NOTHING, ...readKept(userId), userId });
  }, [userId]);
  return useSyncExternalStore(subscribe, () => unsent);
}

export function useDraft(conversation: string) {
  const { drafts, uploads } = useUnsent();
  const setUploads = (update: (old: Upload[]) => Upload[]) =>
    change({
      uploads: { ...unsent.uploads, [conversation]: update(unsent.uploads[conversation] ?? []) },
    });
  return {
    text: drafts[conversation] ?? '',
    setText: (text: string) => change({ drafts: { ...unsent.drafts, [conversation]: text } }),
    uploads: uploads[conversation] ?? [],
    setUploads,
  };
}

export const useOutgoing = () => useUnsent().outgoing;

export const allOutgoing = () => unsent.outgoing;

export const addOutgoing = (message: OutgoingMessage) =>
  change({ outgoing: [...unsent.outgoing, message] });

export const updateOutgoing = (clientId: string, changes: Partial<OutgoingMessage>) =>
  change({
    outgoing: unsent.outgoing.map((message) =>
      message.clientId === clientId ? { ...message, ...changes } : message,
    ),
  });

export const removeOutgoing = (clientId: string) =>
  change({ outgoing: unsent.outgoing.filter((message) => message.clientId !== clientId) });
