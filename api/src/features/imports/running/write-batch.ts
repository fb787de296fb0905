import type { PreviewListing } from '@terrace/contracts/imports/imports';
import type { RowOutcome } from '@terrace/contracts/rules/imports';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { uniqueSlug } from '../../../core/unique-slug.ts';
import { lockUser } from '../../accounts/lock-user.ts';
import type { Property } from '../../listings/tables.ts';
import type { ImportedListing } from '../mapping/map-row.ts';
import { RowProblem } from '../problems.ts';
import type { Import, ReportRow } from '../tables.ts';
import { photosDigest, wantedPhotos } from './import-photos.ts';
import { readPlaces } from './places-left.ts';
import { insertListings, type Site, updateListings } from './write-listings.ts';

const PREVIEW_LENGTH = 5;

export type MappedRow = { line: number } & (
  { listing: ImportedListing } | { problem: RowProblem; key: string | null }
);

export interface Batch {
  /** How many of the file's rows come before it. */
  start: number;
  rows: MappedRow[];
}

const noPlaceLeft = () => new RowProblem('Your package has no place left for this listing.');

const textsIn = (texts: string[]) =>
  sql<string>`any(array(select jsonb_array_elements_text(${jsonb(texts)})))`;

/** Makes a function that finds the owner's listing which a row is an update of. */
async function findStored(transaction: Database, run: Import, listings: ImportedListing[]) {
  const owned = transaction
    .selectFrom('properties')
    .selectAll()
    .$if(!run.is_dry_run, (query) => query.forNoKeyUpdate());
  const slugs = listings.flatMap(({ slug }) => slug || []);
  const exported =
    slugs.length === 0 ? [] : await owned.where('slug', '=', textsIn(slugs)).execute();
  // One look-up for each id, whatever the statistics say of a table that is growing fast.
  const { rows: imported } = await sql<Property>`
    select found.* from jsonb_array_elements_text(${jsonb(listings.map((listing) => listing.import_id))}) as sent (key),
    lateral ${owned.where('owner_id', '=', run.owner_id).where('import_source', '=', run.source).where('import_id', '=', sql.ref<string>('sent.key')).limit(1)} as found
  `.execute(transaction);
  const bySlug = new Map(
    exported.filter(({ owner_id }) => owner_id === run.owner_id).map((row) => [row.slug, row]),
  );
  const byId = new Map(imported.map((row) => [row.import_id, row]));
  return ({ slug, import_id }: ImportedListing) => bySlug.get(slug) ?? byId.get(import_id);
}

/** The ids that earlier batches of a dry run would have made by now. */
async function wouldExist(transaction: Database, run: Import, listings: ImportedListing[]) {
  if (!run.is_dry_run) return new Set<string | null>();
  const earlier = await transaction
    .selectFrom('import_rows')
    .select('listing_key')
    .where('import_id', '=', run.id)
    .where('listing_key', '=', textsIn(listings.map((listing) => listing.import_id)))
    .where('outcome', '=', 'created')
    .execute();
  return new Set(earlier.map((row) => row.listing_key));
}

const previewOf = (listing: ImportedListing): PreviewListing => ({
  title: listing.title,
  city: listing.city,
  price: toMajorUnits(listing.price_minor, listing.currency),
  property_type: listing.type,
  rentduration: listing.rent_duration ?? '',
});

async function applyBatch(transaction: Database, run: Import, { start, rows }: Batch, site: Site) {
  const listings = rows.flatMap((row) => ('listing' in row ? row.listing : []));
  const storedFor = await findStored(transaction, run, listings);
  const earlier = await wouldExist(transaction, run, listings);
  const places = run.by_operator ? undefined : await readPlaces(transaction, run.owner_id);
  const room = (places?.left ?? Infinity) - (run.is_dry_run ? run.created : 0);
  // Of the rows with one id, the last stands for them all.
  const added = new Map<string, ImportedListing>();
  const updates = new Map<Property, ImportedListing>();

  const report = rows.map((row, index): ReportRow => {
    const blank = {
      import_id: run.id,
      position: start + index,
      line: row.line,
      title: '',
      column_name: '',
      value: '',
      message: '',
      photos: null,
      slug: null,
    };
    function skipped(problem: RowProblem, key: string | null) {
      const { column, value, message } = problem.at(row.line);
      return {
        ...blank,
        outcome: 'skipped' as const,
        listing_key: key,
        column_name: column,
        value,
        message,
      };
    }
    if ('problem' in row) return skipped(row.problem, row.key);

    const { listing } = row;
    const { import_id: key, title } = listing;
    const stored = storedFor(listing);
    const isNew = !stored && !added.has(key) && !earlier.has(key);
    if (isNew && added.size >= room) return { ...skipped(noPlaceLeft(), key), title };
    const slug = stored?.slug ?? added.get(key)?.slug ?? uniqueSlug(title);
    if (stored) updates.set(stored, listing);
    else if (!earlier.has(key)) added.set(key, { ...listing, slug });

    const photos = run.is_dry_run ? [] : wantedPhotos(listing.photos, run.options);
    const isDue = photos.length > 0 && photosDigest(photos) !== stored?.import_photos;
    return {
      ...blank,
      outcome: isNew ? 'created' : 'updated',
      listing_key: key,
      title,
      ...(isDue && { photos, slug }),
    };
  });

  if (!run.is_dry_run) {
    await places?.spend(added.size);
    await insertListings(transaction, run, [...added.values()], site);
    await updateListings(transaction, run, updates, site);
  }
  await sql`insert into import_rows select * from jsonb_populate_recordset(null::import_rows, ${jsonb(report)})`.execute(
    transaction,
  );
  const total = (outcome: RowOutcome) =>
    run[outcome] + report.filter((row) => row.outcome === outcome).length;
  const preview = [
    ...run.preview,
    ...listings.slice(0, PREVIEW_LENGTH - run.preview.length).map(previewOf),
  ];
  await transaction
    .updateTable('imports')
    .set({
      created: total('created'),
      updated: total('updated'),
      skipped: total('skipped'),
      preview: jsonb(preview),
    })
    .where('id', '=', run.id)
    .execute();
}

/**
 * Commits a batch together with its places, its report and the import's counts. Returns false,
 * having written nothing, when another run of the same import has got further or it is gone.
 */
export function writeBatch(db: Database, started: Import, batch: Batch, site: Site) {
  return db.transaction().execute(async (transaction) => {
    // This also makes one owner's imports take turns, so that two cannot both create one id.
    await lockUser(transaction, started.owner_id);
    const run = await transaction
      .selectFrom('imports')
      .selectAll()
      .where('id', '=', started.id)
      .forUpdate()
      .executeTakeFirst();
    const isCurrent =
      run?.status === 'running' &&
      run.is_dry_run === started.is_dry_run &&
      run.rows_read === batch.start;
    if (isCurrent) await applyBatch(transaction, run, batch, site);
    return isCurrent;
  });
}
