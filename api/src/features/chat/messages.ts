import { type ChatMessage, getMessages } from '@terrace/contracts/chat/messages';
import { implement } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { conversationBetween } from './participants.ts';
import type { Message } from './tables.ts';

export const pageWindow = ({ page, per_page }: { page: number; per_page: number }) => ({
  offset: (page - 1) * per_page,
  limit: per_page,
});

export const presentMessage = (message: Message, propertyId: number): ChatMessage => ({
  id: message.id,
  sender_id: message.sender_id,
  receiver_id: message.receiver_id,
  property_id: propertyId,
  message: message.body,
  file: '',
  audio: '',
  is_read: message.read_at ? 1 : 0,
  created_at: message.created_at.toISOString(),
  chat_message_type: 'text',
  client_id: message.client_id ?? '',
});

export const getMessagesRoute = implement(getMessages, async ({ db, user, input }) => {
  let query = db
    .selectFrom('messages')
    .selectAll()
    .where('conversation_id', '=', conversationBetween(db, user.id, input))
    .orderBy('id', 'desc');
  if (input.before_id) query = query.where('id', '<', input.before_id);

  const { rows, total } = await fetchPage(query, pageWindow(input));
  return {
    total,
    data: {
      data: rows.map((row) => presentMessage(row, input.property_id)),
      current_page: input.page,
      last_page: Math.max(1, Math.ceil(total / input.per_page)),
      per_page: input.per_page,
      total,
    },
  };
});
