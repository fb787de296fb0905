import { z } from 'zod';
import { id, listOf, paging, requiredText, text, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { BROADCAST_AUDIENCES } from '../rules/notifications.ts';
import { sitePath } from './site-path.ts';

/** `owners` have a listing, `verified` the badge, and `subscribers` a package that is running. */
const audience = z.enum(BROADCAST_AUDIENCES);

const broadcast = z.object({
  id,
  title: z.string(),
  message: z.string(),
  path: z.string(),
  audience,
  by_mail: z.boolean(),
  status: z.enum(['sending', 'sent']),
  /** How many have been told so far. */
  recipients: z.int(),
  /** Empty once that account is deleted. */
  sender_name: z.string(),
  created_at: timestamp,
});
export type Broadcast = z.output<typeof broadcast>;

export const sendBroadcast = defineOperation({
  method: 'POST',
  path: 'admin/broadcasts',
  summary: 'Send an announcement to every member, or to one audience',
  access: ['admin'],
  tags: ['broadcasts'],
  input: {
    title: requiredText(100),
    message: requiredText(2000),
    /** The page that it opens. */
    path: sitePath(500).optional(),
    audience: audience.default('all'),
    /** As well as in the list and by push. */
    by_mail: z.boolean().default(false),
    /** The sender's name for this broadcast, so that a repeated request sends nothing more. */
    request_key: text(100).optional(),
  },
  reply: { data: broadcast },
});

export const listBroadcasts = defineOperation({
  method: 'GET',
  path: 'admin/broadcasts',
  summary: 'The announcements that were sent, newest first',
  access: ['admin'],
  tags: ['broadcasts'],
  input: paging,
  reply: listOf(broadcast),
});

export const getBroadcastAudiences = defineOperation({
  method: 'GET',
  path: 'admin/broadcasts/audiences',
  summary: 'How many members of each audience accept announcements',
  access: ['admin'],
  tags: ['broadcasts'],
  reply: { data: z.array(z.object({ audience, size: z.int() })) },
});
