import type { ImportProblem } from '@terrace/contracts/imports/imports';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { uniqueSlug } from '../../core/unique-slug.ts';
import { searchColumns } from '../listings/search-columns.ts';
import { FACTS } from './mapping/facts.ts';
import type { ImportedListing } from './mapping/map-row.ts';
import type { Import } from './tables.ts';

const PROBLEMS_KEPT = 100;

export interface Batch {
  /** How many of the file's rows come before it. */
  start: number;
  listings: ImportedListing[];
  problems: ImportProblem[];
}

/** What a later row changes. The slug, photos and review status are not the file's to set. */
const REPLACED = [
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
  'search_words',
  'city_key',
];
const SET_ONCE = ['import_id', 'slug'];

const columnList = sql.join(
  [...SET_ONCE, ...REPLACED, 'parameter_values'].map((name) => sql.id(name)),
);
const replacements = sql.join(
  REPLACED.map((name) => sql`${sql.id(name)} = excluded.${sql.id(name)}`),
);

/** Returns how many of the listings are new. */
async function upsertListings(transaction: Database, run: Import, listings: ImportedListing[]) {
  // One statement cannot touch a row twice, so the last row with each id stands for them all.
  const latest = new Map(listings.map((listing) => [listing.import_id, listing]));
  const records = Array.from(latest.values(), (listing) => ({
    ...listing,
    ...searchColumns(listing),
    slug: uniqueSlug(listing.title),
  }));

  // One JSON parameter is several times quicker to bind than thousands of small ones.
  const { rows } = await sql<{ slug: string }>`
    insert into properties (owner_id, import_source, review_status, ${columnList})
    select ${run.owner_id}::integer, ${run.source}::text, 'approved', ${columnList}
    from jsonb_populate_recordset(null::properties, ${jsonb(records)})
    on conflict (owner_id, import_source, import_id) do update set ${replacements},
      parameter_values = (
        properties.parameter_values
          - array(select id::text from parameters where code in (${sql.join(FACTS)}))
      ) || excluded.parameter_values,
      updated_at = now()
    returning slug`.execute(transaction);

  const newSlugs = new Set(records.map(({ slug }) => slug));
  return rows.filter(({ slug }) => newSlugs.has(slug)).length;
}

/**
 * Commits a batch together with the import's counts. Returns false, having written nothing, when
 * another run of the same import has got further or the import is gone.
 */
export function writeBatch(db: Database, importId: number, batch: Batch): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const run = await transaction
      .selectFrom('imports')
      .selectAll()
      .where('id', '=', importId)
      .forUpdate()
      .executeTakeFirst();
    if (run?.status !== 'running' || run.rows_read !== batch.start) return false;

    const created = await upsertListings(transaction, run, batch.listings);
    await transaction
      .updateTable('imports')
      .set({
        created: run.created + created,
        updated: run.updated + batch.listings.length - created,
        skipped: run.skipped + batch.problems.length,
        problems: jsonb([...run.problems, ...batch.problems].slice(0, PROBLEMS_KEPT)),
      })
      .where('id', '=', importId)
      .execute();
    return true;
  });
}
