import { z } from 'zod';
import { email, id, listOf, paging, requiredText, text, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { siteSettings } from '../platform/settings.ts';
import { IMPORT_FIELDS, IMPORT_FORMATS, ROW_OUTCOMES } from '../rules/imports.ts';
import { PROPERTY_TYPES, RENT_DURATIONS } from '../rules/listings.ts';

/** What is wrong with a row. `column` and `value` are `""` when no one cell is at fault. */
const importProblem = z.object({
  /** In a JSON file, the listing's position. */
  line: z.int(),
  column: z.string(),
  value: z.string(),
  message: z.string(),
});
export type ImportProblem = z.output<typeof importProblem>;

const importRow = importProblem.extend({
  position: z.int(),
  outcome: z.enum(ROW_OUTCOMES),
  title: z.string(),
});
export type ImportRow = z.output<typeof importRow>;

/** One of the file's columns, with a value from it and the field that it is read as. */
const fileColumn = z.object({
  name: z.string(),
  example: z.string(),
  field: z.enum(IMPORT_FIELDS).nullable(),
});
export type FileColumn = z.output<typeof fileColumn>;

const previewListing = z.object({
  title: z.string(),
  city: z.string(),
  price: z.number(),
  property_type: z.enum(PROPERTY_TYPES),
  rentduration: z.enum([...RENT_DURATIONS, '']),
});
export type PreviewListing = z.output<typeof previewListing>;

const importSummary = z.object({
  id,
  status: z.enum(['queued', 'running', 'done', 'failed']),
  /** The counts say what would happen. Nothing is written. */
  is_dry_run: z.boolean(),
  /** For a feed, its address without the query. */
  file_name: z.string(),
  is_feed: z.boolean(),
  source: z.string(),
  /** Null until the file has been read through once, before anything is written. */
  rows_total: z.int().nullable(),
  /** Always `created + updated + skipped`. */
  rows_read: z.int(),
  created: z.int(),
  /** Rows whose id was known, from an earlier import or an earlier row. */
  updated: z.int(),
  skipped: z.int(),
  /** Listings that have left the feed, and are now inactive. */
  withdrawn: z.int(),
  failure_reason: z.string().nullable(),
  created_at: timestamp,
  finished_at: timestamp.nullable(),
});
export type ImportSummary = z.output<typeof importSummary>;

const importReport = importSummary.extend({
  format: z.enum(IMPORT_FORMATS).nullable(),
  currency: z.string().nullable(),
  rate: z.number().nullable(),
  photos: z.boolean(),
  columns: z.array(fileColumn),
  recognised_columns: z.array(z.object({ column: z.string(), field: z.string() })),
  ignored_columns: z.array(z.string()),
  /** The first few listings, as they were understood. */
  preview: z.array(previewListing),
  /** How many listings are still waiting for their photos. */
  photos_waiting: z.int(),
  /** The first 100 rows that were skipped, or whose photos failed. */
  problems: z.array(importProblem),
});
export type ImportReport = z.output<typeof importReport>;

const choices = {
  /** Ids are matched within one owner and source. A file's is `default`; a feed has its own. */
  source: requiredText(100).optional(),
  /** The currency of prices that do not name their own. */
  currency: siteSettings.shape.currency_code.optional(),
  /** What one unit of the file's currency is worth in the site's. */
  rate: z.number().positive('Must be more than 0.').optional(),
  /** Whether photos may be fetched from addresses in the file. */
  photos: z.boolean().default(true),
  /** Overrules the guess for these columns. One with no field is ignored. */
  mapping: z
    .array(z.object({ column: text(300), field: z.enum(IMPORT_FIELDS).optional() }))
    .max(500)
    .optional(),
};
export type ImportChoices = z.output<z.ZodObject<typeof choices>>;

/** Give `file` or `url`. */
const origin = {
  file: z.file().optional(),
  url: z
    .url({ protocol: /^https?$/, error: 'Enter a web address.' })
    .max(2000)
    .optional(),
  /** Sent to the feed's own host as a bearer token, and never returned. */
  token: text(4000)
    .regex(/^[\x21-\x7e]*$/, 'A token has no spaces or accents.')
    .optional(),
  /** A ZIP of the photos that the file names. */
  photo_archive: z.file().optional(),
};
export type ImportOrigin = z.output<z.ZodObject<typeof origin>>;

const tags = ['imports'];
const reply = { data: importReport };

export const startImport = defineOperation({
  method: 'POST',
  path: 'admin/imports',
  summary: 'Import properties for any owner in the background, and publish them',
  access: ['admin'],
  tags,
  input: {
    ...origin,
    ...choices,
    /** The email address of the account that will own the listings. */
    owner: email,
    dry_run: z.boolean().default(false),
  },
  reply,
});

export const getImport = defineOperation({
  method: 'GET',
  path: 'admin/imports/:id',
  summary: "Any import's progress and result",
  access: ['admin'],
  tags,
  input: { id },
  reply,
});

export const checkImport = defineOperation({
  method: 'POST',
  path: 'imports',
  summary: "Begin an import of the caller's own, with a dry run",
  tags,
  rateLimit: 30,
  input: { ...origin, ...choices },
  reply,
});

export const recheckImport = defineOperation({
  method: 'POST',
  path: 'imports/:id/check',
  summary: 'Repeat a finished dry run with other choices',
  tags,
  input: { id, ...choices },
  reply,
});

export const confirmImport = defineOperation({
  method: 'POST',
  path: 'imports/:id/start',
  summary: 'Import what a dry run has checked. `daily` keeps a feed in step from then on',
  tags: ['imports', 'feeds'],
  input: { id, daily: z.boolean().default(false) },
  reply,
});

export const getOwnImports = defineOperation({
  method: 'GET',
  path: 'imports',
  summary: "The caller's imports of the last 30 days, newest first",
  tags,
  input: paging,
  reply: listOf(importSummary),
});

export const getOwnImport = defineOperation({
  method: 'GET',
  path: 'imports/:id',
  summary: "The progress and result of one of the caller's imports",
  tags,
  input: { id },
  reply,
});

export const getImportRows = defineOperation({
  method: 'GET',
  path: 'imports/:id/rows',
  summary: 'What happened to each row. `problems` keeps only those with a message',
  tags,
  input: { id, ...paging, problems: z.boolean().optional() },
  reply: listOf(importRow),
});

export const exportProperties = defineOperation({
  method: 'GET',
  path: 'properties/export',
  summary: "The caller's properties as CSV, in parts. Pass `next` as `after` until it is null",
  input: { after: id.optional() },
  reply: { data: z.object({ csv: z.string(), next: id.nullable() }) },
});
