import { sendMessage } from '@terrace/contracts/chat/messages';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { type Call, implement } from '../../core/feature.ts';
import { lockUser } from '../accounts/lock-user.ts';
import { tellLive } from './live/tell-live.ts';
import { presentMessage } from './messages.ts';
import { conversationBetween } from './participants.ts';

type Draft = Call<typeof sendMessage>['input'];

export const MESSAGES_PER_MINUTE = 30;

/** Finds or starts the conversation, and locks it so that its messages commit in order of id. */
async function openConversation(transaction: Database, senderId: number, draft: Draft) {
  const { receiver_id, property_id } = draft;
  const existing = await conversationBetween(transaction, senderId, {
    user_id: receiver_id,
    property_id,
  })
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (existing) return existing.id;

  const property = await transaction
    .selectFrom('properties')
    .select(['owner_id', 'is_public'])
    .where('id', '=', property_id)
    .forKeyShare()
    .executeTakeFirst();
  if (property?.owner_id === senderId) {
    const message = 'You can only answer people who have written to you about this property.';
    throw new Refusal(403, 'no_conversation', message);
  }
  if (!property?.is_public) throw notFound('This property');
  if (property.owner_id !== receiver_id) {
    throw new Refusal(403, 'not_the_owner', "You can only write to this property's owner.");
  }

  const started = await transaction
    .insertInto('conversations')
    .values({ property_id, owner_id: receiver_id, enquirer_id: senderId })
    .returning('id')
    .executeTakeFirstOrThrow();
  return started.id;
}

/** Counted in the database, so that the limit holds across instances and addresses. */
async function checkPace(transaction: Database, senderId: number) {
  const { sent } = await transaction
    .selectFrom('messages')
    .select(({ fn }) => fn.countAll<number>().as('sent'))
    .where('sender_id', '=', senderId)
    .where('created_at', '>', sql<Date>`now() - interval '1 minute'`)
    .executeTakeFirstOrThrow();
  if (sent >= MESSAGES_PER_MINUTE) {
    throw new Refusal(429, 'too_many_requests', 'You are sending too fast. Please wait a minute.');
  }
}

async function storeOnce(transaction: Database, senderId: number, draft: Draft) {
  await lockUser(transaction, senderId);
  const key = {
    conversation_id: await openConversation(transaction, senderId, draft),
    sender_id: senderId,
    client_id: draft.client_id || null,
  };
  if (key.client_id) {
    const stored = await transaction
      .selectFrom('messages')
      .selectAll()
      .where((row) => row.and(key))
      .executeTakeFirst();
    if (stored?.body === draft.message) return stored;
    if (stored) {
      throw new Refusal(409, 'client_id_taken', 'Another message was sent with this client_id.');
    }
  }

  await checkPace(transaction, senderId);
  return transaction
    .insertInto('messages')
    .values({ ...key, receiver_id: draft.receiver_id, body: draft.message })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const sendMessageRoute = implement(sendMessage, async ({ db, signals, user, input }) => {
  if (input.receiver_id === user.id) {
    throw new Refusal(400, 'message_to_self', 'You cannot send a message to yourself.');
  }
  const stored = await db
    .transaction()
    .execute((transaction) => storeOnce(transaction, user.id, input));
  await tellLive({ signals }, db, [user.id, input.receiver_id], { type: 'chat' });
  return { message: 'Sent.', id: stored.id, data: presentMessage(stored, input.property_id) };
});
