import { Refusal } from '@terrace/infra/refusal';
import { type Insertable, sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import type { RequestContext } from '../../core/feature.ts';
import { isTooFast, tooFast } from './pace.ts';
import { asColumn, isParty, keyFor, partiesOf } from './participants.ts';
import { presentMessage } from './present-message.ts';
import type { ChatTables, Conversation } from './tables.ts';
import { tellParties } from './tell-parties.ts';

/** One party's turn in a conversation that the transaction has locked. */
export interface Turn {
  transaction: Database;
  conversation: Conversation;
  senderId: number;
}

const hasBlocked = (blockerId: number, blockedId: number) =>
  sql<boolean>`exists (select from blocks
    where ${isParty('blocker_id', blockerId)} and ${isParty('blocked_id', blockedId)})`;

export async function checkMayWrite(db: Database, senderId: number, receiverId: number) {
  const found = await db
    .selectNoFrom([
      hasBlocked(senderId, receiverId).as('isBlocking'),
      hasBlocked(receiverId, senderId).as('isBlocked'),
      isTooFast(senderId).as('isTooFast'),
    ])
    .executeTakeFirstOrThrow();
  if (found.isBlocking)
    throw new Refusal(403, 'blocked_by_me', 'You have blocked this person. Unblock them to write.');
  if (found.isBlocked)
    throw new Refusal(403, 'blocked_by_user', 'This person does not accept your messages.');
  if (found.isTooFast) throw tooFast();
}

/** What an earlier attempt with this `client_id` stored. */
export async function findAttempt({ transaction, conversation, senderId }: Turn, clientId = '') {
  if (!clientId) return undefined;
  return transaction
    .selectFrom('messages')
    .selectAll()
    .where((row) => row.and({ conversation_id: conversation.id, client_id: clientId }))
    .where(isParty('sender_id', senderId))
    .executeTakeFirst();
}

export const clientIdTaken = () =>
  new Refusal(409, 'client_id_taken', 'Another message was sent with this client_id.');

export const nextRevision = (transaction: Database, conversationId: number) =>
  transaction
    .updateTable('conversations')
    .set({ revision: sql`revision + 1` })
    .where('id', '=', conversationId)
    .returning('revision');

type Content = Omit<
  Insertable<ChatTables['messages']>,
  'conversation_id' | 'sender_id' | 'receiver_id'
>;

export async function appendMessage(context: RequestContext, turn: Turn, content: Content) {
  const { transaction, conversation, senderId } = turn;
  const stored = await transaction
    .with('next', () => nextRevision(transaction, conversation.id))
    .insertInto('messages')
    .values({
      ...content,
      conversation_id: conversation.id,
      sender_id: asColumn(senderId),
      receiver_id: asColumn(keyFor(senderId, conversation).user_id),
      revision: sql`(select revision from next)`,
      // Not the transaction's start, which may be before that of a message that came first.
      created_at: sql`clock_timestamp()`,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const message = presentMessage(stored, conversation, context.origin);
  await tellParties(context, transaction, partiesOf(conversation), message);
  return message;
}
