import { z } from 'zod';
import { bit, id, mediaAddress, requiredText, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { MESSAGE_MAX_LENGTH, MESSAGE_TYPES } from '../rules/chat.ts';
import { chatPaging, conversationKey } from './conversations.ts';

const chatMessage = z.object({
  id,
  sender_id: id,
  receiver_id: id,
  property_id: id,
  message: z.string(),
  file: mediaAddress,
  audio: mediaAddress,
  is_read: bit,
  created_at: timestamp,
  chat_message_type: z.enum(MESSAGE_TYPES),
  /** What the sender gave to `send_message`, or `""`. */
  client_id: z.string(),
});
export type ChatMessage = z.output<typeof chatMessage>;

const noAttachment = z.never('Only text can be sent.').optional();

export const sendMessage = defineOperation({
  method: 'POST',
  path: 'send_message',
  summary: "Write to a public property's owner, or answer somebody who has",
  tags: ['conversations', 'messages'],
  input: {
    receiver_id: id,
    property_id: id,
    message: requiredText(MESSAGE_MAX_LENGTH),
    /** Made by the client, such as a UUID. Sending again with the same one stores nothing new. */
    client_id: z.string().trim().max(64).optional(),
    file: noAttachment,
    audio: noAttachment,
  },
  reply: { id, data: chatMessage },
});

export const getMessages = defineOperation({
  method: 'GET',
  path: 'get_messages',
  summary: "One of the caller's conversations, newest first. Reading it marks nothing as read",
  tags: ['messages'],
  input: {
    ...conversationKey,
    ...chatPaging,
    /** Only older messages. Unlike `page`, this does not shift when new ones arrive. */
    before_id: id.optional(),
  },
  reply: {
    data: z.object({
      data: z.array(chatMessage),
      current_page: z.int(),
      last_page: z.int(),
      per_page: z.int(),
      total: z.int(),
    }),
    total: z.int(),
  },
});
