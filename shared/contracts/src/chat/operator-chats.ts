// The staff's side of members' conversations with the operator. No other conversation is reachable.
import { z } from 'zod';
import { id, listOf, paging } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { blockReason } from './blocks.ts';
import { conversation, unread } from './conversations.ts';
import { chatMessage, messageContent } from './messages.ts';

export const getOperatorChats = defineOperation({
  method: 'GET',
  path: 'admin/chats',
  summary: "Members' conversations with the operator, latest first",
  access: ['moderator'],
  tags: ['operator-chats'],
  input: { user_id: id.optional(), unread_only: z.boolean().optional(), ...paging },
  reply: { ...listOf(conversation), ...unread.shape },
});

export const getOperatorMessages = defineOperation({
  method: 'GET',
  path: 'admin/chats/:user_id/messages',
  summary: "One member's conversation with the operator, newest first",
  access: ['moderator'],
  tags: ['operator-chats'],
  input: { user_id: id, before_id: id.optional(), ...paging },
  reply: listOf(chatMessage),
});

export const sendOperatorMessage = defineOperation({
  method: 'POST',
  path: 'admin/chats/:user_id/messages',
  summary: "Write to a member in the operator's name",
  access: ['moderator'],
  tags: ['operator-chats'],
  input: { user_id: id, ...messageContent },
  reply: { data: chatMessage },
});

export const markOperatorChatRead = defineOperation({
  method: 'POST',
  path: 'admin/chats/:user_id/read',
  summary: "Mark a member's messages to the operator as read, for all staff",
  access: ['moderator'],
  tags: ['operator-chats'],
  allowedInDemoMode: true,
  input: { user_id: id, up_to_id: id.optional() },
  reply: { data: unread },
});

export const setOperatorBlock = defineOperation({
  method: 'PUT',
  path: 'admin/chats/:user_id/block',
  summary: 'Stop a member from writing to the operator, or let them again',
  access: ['moderator'],
  tags: ['operator-chats'],
  input: { user_id: id, is_blocked: z.boolean(), reason: blockReason },
  reply: { data: z.null() },
});
