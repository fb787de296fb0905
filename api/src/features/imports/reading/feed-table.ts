import {
  IMPORT_FIELDS,
  type ImportField,
  type ImportFormat,
} from '@terrace/contracts/rules/imports';
import type { Table } from './table.ts';

/** A listing from a format that fixes its fields. What is not copied here is never published. */
export interface FeedRecord {
  line: number;
  fields: Partial<Record<ImportField, string>>;
}

const FEED_FIELDS = IMPORT_FIELDS.filter((field) => field !== 'terrace_id');

/** JSON's escapes can spell what PostgreSQL cannot store. */
const storable = (text: string) =>
  text
    .replace(/[^\P{Cc}\t\n]/gu, '')
    .toWellFormed()
    .trim()
    .normalize();

export const feedTable = (
  format: ImportFormat,
  records: () => AsyncIterable<FeedRecord>,
): Table => ({
  format,
  header: FEED_FIELDS,
  async *rows() {
    for await (const { line, fields } of records()) {
      yield { line, cells: FEED_FIELDS.map((field) => storable(fields[field] ?? '')) };
    }
  },
});

const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  pound: '£',
  euro: '€',
  rsquo: '’',
  lsquo: '‘',
  ndash: '–',
  sup2: '²',
};

function decodeEntity(entity: string, name: string) {
  if (!name.startsWith('#')) return ENTITIES[name.toLowerCase()] ?? entity;
  const code = Number(name.replace(/^#x/i, '0x').replace('#', ''));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
}

/** Portals allow some HTML in descriptions. This keeps its text and its paragraphs. */
export const plainText = (html: string) =>
  html
    .replace(/<\/(p|div|ul|h\d)>/gi, '\n\n')
    .replace(/<(br|\/li)\s*\/?>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(#?\w+);/g, decodeEntity)
    .replace(/\r\n?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** A description, with a listing's bullet points below it. */
export const withFeatures = (description: string, features: string[]) =>
  description &&
  [
    plainText(description),
    features
      .filter(Boolean)
      .map((feature) => `• ${plainText(feature)}`)
      .join('\n'),
  ].join('\n\n');
