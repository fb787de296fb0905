import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { signedOut } from '@terrace/contracts/platform/shell';
import { listen } from '@terrace/sdk';
import { useSyncExternalStore } from 'react';

export interface OutgoingMessage {
  clientId: string;
  /** As `conversationPath` gives it. */
  conversation: string;
  text: string;
  failure?: ApiFailure;
  /** Known once the server has answered. */
  id?: number;
}

interface Unsent {
  /** What has been typed, by conversation. */
  drafts: Record<string, string>;
  /** Sent by the person, but not yet seen in the conversation's history. */
  outgoing: OutgoingMessage[];
}

// Outside React, so that nothing written is lost by going to another conversation or page.
let unsent: Unsent = { drafts: {}, outgoing: [] };
const listeners = new Set<() => void>();

function change(changes: Partial<Unsent>) {
  unsent = { ...unsent, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

listen(signedOut, () => change({ drafts: {}, outgoing: [] }));

export function useDraft(conversation: string) {
  const draft = useSyncExternalStore(subscribe, () => unsent.drafts[conversation] ?? '');
  const setDraft = (text: string) => change({ drafts: { ...unsent.drafts, [conversation]: text } });
  return [draft, setDraft] as const;
}

export const useOutgoing = () => useSyncExternalStore(subscribe, () => unsent.outgoing);

export const isOutgoing = (clientId: string) =>
  unsent.outgoing.some((message) => message.clientId === clientId);

export const addOutgoing = (message: OutgoingMessage) =>
  change({ outgoing: [...unsent.outgoing, message] });

export const setOutcome = (clientId: string, outcome: Pick<OutgoingMessage, 'id' | 'failure'>) =>
  change({
    outgoing: unsent.outgoing.map((message) =>
      message.clientId === clientId ? { ...message, ...outcome } : message,
    ),
  });

export const removeOutgoing = (clientId: string) =>
  change({ outgoing: unsent.outgoing.filter((message) => message.clientId !== clientId) });
