import { type ConversationKey, OPERATOR } from '@terrace/contracts/rules/chat';
import { notFound, Refusal } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { lockUser } from '../accounts/lock-user.ts';
import { checkPaceOfEnquiries } from './pace.ts';
import { lockConversation } from './participants.ts';

async function enquiryAbout(transaction: Database, senderId: number, key: ConversationKey) {
  const property = await transaction
    .selectFrom('properties')
    .select(['owner_id', 'is_public'])
    .where('id', '=', key.property_id)
    .forKeyShare()
    .executeTakeFirst();
  if (property?.owner_id === senderId) {
    const message = 'You can only answer people who have written to you about this property.';
    throw new Refusal(403, 'no_conversation', message);
  }
  if (!property?.is_public) throw notFound('This property');
  if (property.owner_id !== key.user_id) {
    throw new Refusal(403, 'not_the_owner', "You can only write to this property's owner.");
  }
  await checkPaceOfEnquiries(transaction, senderId);
  return { property_id: key.property_id, owner_id: key.user_id, enquirer_id: senderId };
}

export async function requireAccount(transaction: Database, userId: number) {
  const account = await transaction
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .forKeyShare()
    .executeTakeFirst();
  if (!account) throw notFound('This person');
}

/** Finds or starts a conversation, and locks it. */
export async function openConversation(
  transaction: Database,
  senderId: number,
  key: ConversationKey,
) {
  if (key.user_id === senderId) {
    throw new Refusal(400, 'message_to_self', 'You cannot send a message to yourself.');
  }
  // Staff take turns with the member, so that the two cannot each start the conversation.
  const memberId = senderId === OPERATOR ? key.user_id : senderId;
  await lockUser(transaction, memberId);
  const existing = await lockConversation(transaction, senderId, key);
  if (existing) return existing;

  await requireAccount(transaction, memberId);
  const isWithOperator = senderId === OPERATOR || key.user_id === OPERATOR;
  return transaction
    .insertInto('conversations')
    .values(
      isWithOperator ? { enquirer_id: memberId } : await enquiryAbout(transaction, senderId, key),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}
