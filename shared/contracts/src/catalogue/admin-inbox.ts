import { z } from 'zod';
import { id, listOf, mediaAddress, paging, requiredText, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { REPORT_STATUSES } from '../rules/catalogue.ts';
import { REVIEW_STATUSES } from '../rules/listings.ts';

const reviewStatus = z.enum(REVIEW_STATUSES);
const access = ['moderator'] as const;

const contactMessage = z.object({
  id,
  first_name: z.string(),
  last_name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  is_handled: z.boolean(),
  created_at: timestamp,
});
export type ContactMessage = z.output<typeof contactMessage>;

export const listContactMessages = defineOperation({
  method: 'GET',
  path: 'admin/contact-messages',
  summary: 'Messages from the contact form, newest first',
  access,
  tags: ['contact-messages'],
  input: { ...paging, is_handled: z.boolean().optional() },
  reply: listOf(contactMessage),
});

export const markContactMessage = defineOperation({
  method: 'PATCH',
  path: 'admin/contact-messages/:id',
  summary: 'Mark a message as handled, or as waiting again',
  access,
  tags: ['contact-messages'],
  input: { id, is_handled: z.boolean() },
  reply: { data: z.null() },
});

export const removeContactMessage = defineOperation({
  method: 'DELETE',
  path: 'admin/contact-messages/:id',
  summary: 'Delete a message',
  access,
  tags: ['contact-messages'],
  input: { id },
  reply: { data: z.null() },
});

const report = z.object({
  id,
  property: z.object({
    id,
    slug_id: z.string(),
    title: z.string(),
    image: mediaAddress,
    request_status: reviewStatus,
    revision: z.int(),
    owner: z.object({ id, name: z.string() }),
    open_reports: z.int(),
  }),
  reporter: z.object({ id, name: z.string() }),
  /** `""` when the reporter wrote their own, in `message`. */
  reason: z.string(),
  message: z.string(),
  status: z.enum(REPORT_STATUSES),
  created_at: timestamp,
});
export type Report = z.output<typeof report>;

export const listReports = defineOperation({
  method: 'GET',
  path: 'admin/reports',
  summary: 'Reports of properties, oldest first',
  access,
  tags: ['reports'],
  input: {
    ...paging,
    status: z.enum(REPORT_STATUSES).default('open'),
    newest_first: z.boolean().default(false),
  },
  reply: listOf(report),
});

export const closeReport = defineOperation({
  method: 'PATCH',
  path: 'admin/reports/:id',
  summary: 'Close an open report and tell its writer. The property stays as it is',
  access,
  tags: ['reports'],
  input: { id, status: z.enum(REPORT_STATUSES).exclude(['open']) },
  reply: { data: z.null() },
});

export const takeDownReported = defineOperation({
  method: 'POST',
  path: 'admin/reports/:id/take-down',
  summary: 'Reject a reported property, tell its owner why, and resolve all its open reports',
  access,
  tags: ['reports', 'properties', 'own-properties'],
  /** `from` and `revision` are the property's, as the moderator saw it. */
  input: {
    id,
    reason: requiredText(1000),
    from: reviewStatus.default('approved'),
    revision: z.int32().optional(),
  },
  reply: { data: z.null() },
});
