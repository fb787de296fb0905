import { z } from 'zod';
import { email, id, requiredText, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { siteSettings } from '../platform/settings.ts';

/** Why a row was skipped. `column` and `value` are `""` when the whole row is at fault. */
const importProblem = z.object({
  line: z.int(),
  column: z.string(),
  value: z.string(),
  message: z.string(),
});
export type ImportProblem = z.output<typeof importProblem>;

const importReport = z.object({
  id,
  status: z.enum(['queued', 'running', 'done', 'failed']),
  file_name: z.string(),
  source: z.string(),
  /** Null until the file has been read through once, before anything is written. */
  rows_total: z.int().nullable(),
  /** Always `created + updated + skipped`. */
  rows_read: z.int(),
  created: z.int(),
  /** Rows whose id was known, from an earlier import or an earlier row. */
  updated: z.int(),
  skipped: z.int(),
  recognised_columns: z.array(z.object({ column: z.string(), field: z.string() })),
  ignored_columns: z.array(z.string()),
  /** The first 100. */
  problems: z.array(importProblem),
  failure_reason: z.string().nullable(),
  created_at: timestamp,
  finished_at: timestamp.nullable(),
});
export type ImportReport = z.output<typeof importReport>;

export const startImport = defineOperation({
  method: 'POST',
  path: 'admin/imports',
  summary: 'Import a CSV file of properties in the background, and publish them',
  access: ['admin'],
  tags: ['imports'],
  input: {
    file: z.file(),
    /** The email address of the account that will own the listings. */
    owner: email,
    /** Ids are matched within one owner and source. */
    source: requiredText(100).default('default'),
    /** The currency of prices that do not name their own. */
    currency: siteSettings.shape.currency_code.optional(),
    /** What one unit of the file's currency is worth in the site's. */
    rate: z.number().positive('Must be more than 0.').optional(),
    /** Whether photos may be fetched from addresses in the file. */
    photos: z.boolean().default(true),
  },
  reply: { data: importReport },
});

export const getImport = defineOperation({
  method: 'GET',
  path: 'admin/imports/:id',
  summary: "An import's progress and result",
  access: ['admin'],
  tags: ['imports'],
  input: { id },
  reply: { data: importReport },
});
