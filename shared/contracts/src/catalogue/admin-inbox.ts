import { z } from 'zod';
import { id, listOf, paging, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { REPORT_STATUSES } from '../rules/catalogue.ts';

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
  property: z.object({ id, slug_id: z.string(), title: z.string() }),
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
  input: { ...paging, status: z.enum(REPORT_STATUSES).default('open') },
  reply: listOf(report),
});

export const closeReport = defineOperation({
  method: 'PATCH',
  path: 'admin/reports/:id',
  summary: 'Close a report. The property itself is changed through its review',
  access,
  tags: ['reports'],
  input: { id, status: z.enum(REPORT_STATUSES).exclude(['open']) },
  reply: { data: z.null() },
});
