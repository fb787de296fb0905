import { z } from 'zod';
import { id, listOf, mediaAddress, paging, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { MESSAGE_TYPES } from '../rules/chat.ts';
import { VIEWING_STATUSES } from '../rules/viewings.ts';

/** As a person, 0 is the operator. As a property, it is none. */
export const idOrZero = z.int32().min(0);

export const conversationKey = { user_id: idOrZero, property_id: idOrZero };

export const chatPaging = {
  page: z.int32().min(1).default(1),
  per_page: paging.limit.unwrap().default(15),
};

export const conversation = z.object({
  ...conversationKey,
  name: z.string(),
  profile: mediaAddress,
  title: z.string(),
  title_image: mediaAddress,
  property_slug_id: z.string(),
  /** Whether the property is the caller's. */
  is_own_property: z.boolean(),
  last_message: z.string(),
  last_message_type: z.enum(MESSAGE_TYPES),
  /** Set if the last message is about a viewing. */
  last_viewing_status: z.enum(VIEWING_STATUSES).nullable(),
  last_sender_id: idOrZero,
  /** When the last message was sent. */
  date: timestamp,
  unread_count: z.int(),
  is_blocked_by_me: z.boolean(),
  is_blocked_by_user: z.boolean(),
});
export type Conversation = z.output<typeof conversation>;

export const getConversations = defineOperation({
  method: 'GET',
  path: 'get_chats',
  summary:
    "The caller's conversations, latest first, optionally about one property or with one person",
  tags: ['conversations'],
  input: {
    user_id: idOrZero.optional(),
    property_id: idOrZero.optional(),
    /** Also those whose messages have all been deleted. */
    with_empty: z.boolean().optional(),
    ...chatPaging,
  },
  reply: listOf(conversation),
});

export const unread = z.object({ unread_count: z.int() });

export const getUnreadCount = defineOperation({
  method: 'GET',
  path: 'chats/unread',
  summary: 'How many messages the caller has not read, in all conversations',
  tags: ['conversations'],
  reply: { data: unread },
});

export const markConversationRead = defineOperation({
  method: 'POST',
  path: 'chats/read',
  summary: "Mark a conversation's received messages as read. Returns how many are left in all",
  tags: ['conversations'],
  allowedInDemoMode: true,
  input: {
    ...conversationKey,
    /** The newest message on screen, so that one that has just arrived stays unread. */
    up_to_id: id.optional(),
  },
  reply: { data: unread },
});
