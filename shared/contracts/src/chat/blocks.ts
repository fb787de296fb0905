import { z } from 'zod';
import { listOf, mediaAddress, paging, text, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { BLOCK_REASON_MAX_LENGTH } from '../rules/chat.ts';
import { idOrZero } from './conversations.ts';

/** One person, or with `to_admin` the operator. */
const target = { to_user_id: idOrZero.optional(), to_admin: z.boolean().optional() };

/** Only the person who blocks sees it. */
export const blockReason = text(BLOCK_REASON_MAX_LENGTH).default('');

export const blockUser = defineOperation({
  method: 'POST',
  path: 'block-user',
  summary: 'Stop all messages to and from somebody, and cancel viewings with them',
  tags: ['conversations', 'blocks'],
  input: { ...target, reason: blockReason },
  reply: { data: z.null() },
});

export const unblockUser = defineOperation({
  method: 'POST',
  path: 'unblock-user',
  summary: "Lift the caller's block on somebody",
  tags: ['conversations', 'blocks'],
  input: target,
  reply: { data: z.null() },
});

export const getBlocks = defineOperation({
  method: 'GET',
  path: 'chats/blocks',
  summary: 'The people whom the caller has blocked, latest first',
  tags: ['blocks'],
  input: { user_id: idOrZero.optional(), ...paging },
  reply: listOf(
    z.object({
      user_id: idOrZero,
      name: z.string(),
      profile: mediaAddress,
      reason: z.string(),
      created_at: timestamp,
    }),
  ),
});
