import { isDeepStrictEqual } from 'node:util';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { reviewAfterEdit } from '../../listings/review/after-edit.ts';
import { firstReview } from '../../listings/review/transitions.ts';
import { searchColumns } from '../../listings/search-columns.ts';
import type { Property } from '../../listings/tables.ts';
import type { Settings } from '../../settings/settings-store.ts';
import type { Category } from '../mapping/category.ts';
import type { ImportedListing } from '../mapping/map-row.ts';
import { countryName } from '../places/country-name.ts';
import type { Import } from '../tables.ts';

export interface Site {
  settings: Settings;
  categories: Category[];
}

/** What a row sets. The slug, and whatever no file has a column for, are not its to change. */
const FROM_FILE = [
  'title',
  'description',
  'category_id',
  'type',
  'rent_duration',
  'price_minor',
  'currency',
  'address',
  'city',
  'state',
  'country',
  'latitude',
  'longitude',
] as const;
const WRITTEN = [...FROM_FILE, 'parameter_values', 'search_words', 'city_key', 'review_status'];

const columnList = (names: string[]) => sql.join(names.map((name) => sql.id(name)));

/** One JSON parameter is several times quicker to bind than thousands of small ones. */
const asRows = (records: object[]) =>
  sql`jsonb_populate_recordset(null::properties, ${jsonb(records)})`;

export async function insertListings(
  transaction: Database,
  run: Import,
  listings: ImportedListing[],
  { settings }: Site,
) {
  if (listings.length === 0) return;
  const review = run.by_operator ? { review_status: 'approved' } : firstReview(settings);
  const records = listings.map((listing) => ({ ...listing, ...searchColumns(listing), ...review }));
  const columns = columnList([...WRITTEN, 'import_id', 'slug', 'expires_at']);
  await sql`insert into properties (owner_id, import_source, ${columns})
    select ${run.owner_id}::integer, ${run.source}::text, ${columns} from ${asRows(records)}`.execute(
    transaction,
  );
}

const tidied = (text: string) =>
  text
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[^\P{Cc}\n]|\uFEFF/gu, '')
    .trim();

/** Reading a file tidies text and rounds areas, which is no reason to change a listing. */
function isSame(field: string, stored: unknown, read: unknown) {
  if (typeof stored === 'string' && typeof read === 'string') {
    return field === 'country' ? countryName(stored) === read : tidied(stored) === tidied(read);
  }
  return stored === read || (field === 'fact' && Math.abs(Number(stored) - Number(read)) < 0.0001);
}

function changesTo(
  stored: Property,
  listing: ImportedListing,
  { categories }: Site,
): Partial<Property> {
  const factIds = new Set(categories.flatMap(({ parameterIds }) => [...parameterIds.values()]));
  const values = Object.fromEntries(
    Object.entries(stored.parameter_values).filter(([id]) => !factIds.has(Number(id))),
  );
  for (const [id, value] of Object.entries(listing.parameter_values)) {
    const before = stored.parameter_values[id];
    values[id] = before !== undefined && isSame('fact', before, value) ? before : value;
  }
  const changed = FROM_FILE.filter((field) => !isSame(field, stored[field], listing[field]));
  return {
    ...Object.fromEntries(changed.map((field) => [field, listing[field]])),
    ...(!isDeepStrictEqual(values, stored.parameter_values) && { parameter_values: values }),
  };
}

/** Writes only the listings that differ, so that an unchanged file sends none back to review. */
export async function updateListings(
  transaction: Database,
  run: Import,
  updates: Map<Property, ImportedListing>,
  site: Site,
) {
  const records = [...updates].flatMap(([stored, listing]) => {
    const changes = changesTo(stored, listing, site);
    const isChanged = Object.keys(changes).length > 0;
    // An export has withdrawn listings too, so only the source itself brings one back.
    const hasReturned =
      stored.is_withdrawn &&
      stored.import_source === run.source &&
      stored.import_id === listing.import_id;
    if (!isChanged && !hasReturned) return [];
    const next = { ...stored, ...changes };
    const review =
      isChanged && !run.by_operator && reviewAfterEdit(site.settings, stored, stored, changes);
    return {
      ...next,
      ...searchColumns(next),
      ...review,
      ...(hasReturned && { is_active: true, is_withdrawn: false }),
    };
  });
  if (records.length === 0) return;
  const names = [...WRITTEN, 'reject_reason', 'approved_values', 'is_active', 'is_withdrawn'];
  const assignments = sql.join(names.map((name) => sql`${sql.id(name)} = sent.${sql.id(name)}`));
  await sql`update properties set ${assignments}, revision = properties.revision + 1, updated_at = now()
    from ${asRows(records)} as sent where properties.id = sent.id`.execute(transaction);
}
