import { createHash } from 'node:crypto';
import type { JobRun } from '@terrace/infra/jobs';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import type { Database } from '../../../core/database.ts';
import type { Services } from '../../../core/services.ts';
import { readMedia, writeMedia } from '../../listings/media/media-lists.ts';
import { fileAt } from '../../listings/media/take-media.ts';
import { removeUnusedFiles } from '../../listings/media/unused-files.ts';
import { reviewAfterEdit } from '../../listings/review/after-edit.ts';
import { mediaValues } from '../../listings/save-listing.ts';
import type { ImportOptions } from '../mapping/options.ts';
import { RowProblem } from '../problems.ts';
import { waitingForPhotos } from '../report.ts';
import type { Import, ReportRow } from '../tables.ts';
import { advance, finish } from './finish.ts';
import { type ImportTask, photosJob } from './jobs.ts';
import { isAddress, openPhotoSources } from './photo-sources.ts';

const LISTINGS_PER_JOB = 10;
const PHOTOS_AT_ONCE = 4;

export const photosDigest = (photos: string[]) =>
  createHash('sha256').update(photos.join('\n')).digest('base64url');

export const wantedPhotos = (photos: string[], options: ImportOptions) =>
  options.photos === false ? photos.filter((photo) => !isAddress(photo)) : photos;

async function readListing(db: Database, run: Import, slug: string | null) {
  const property = await db
    .selectFrom('properties')
    .selectAll()
    .where('slug', '=', slug)
    .where('owner_id', '=', run.owner_id)
    .$if(db.isTransaction, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (!property) return undefined;
  const media = await readMedia(db, { kind: 'property', id: property.id });
  const gallery = media.filter(({ kind }) => kind === 'gallery').map(({ file }) => file);
  return { property, media, shown: [property.title_image ?? [], gallery].flat() };
}

/** Returns the pictures that the listing showed before. `digest` is null if some are missing. */
async function replacePhotos(
  { db, settingsStore }: Services,
  run: Import,
  slug: string | null,
  images: string[],
  digest: string | null,
) {
  const settings = await settingsStore.read();
  return db.transaction().execute(async (transaction) => {
    const listing = await readListing(transaction, run, slug);
    const [cover, ...gallery] = images;
    // A host that is failing today must not cost a listing the photos that it has.
    if (!listing || !cover || (digest === null && listing.shown.length >= images.length)) return [];
    const { property, media } = listing;
    const next = [
      ...gallery.map((file) => ({ kind: 'gallery' as const, file, name: '' })),
      ...media.filter(({ kind }) => kind !== 'gallery'),
    ];
    await writeMedia(transaction, { kind: 'property', id: property.id }, next);
    const before = { ...property, ...mediaValues(media) };
    const review =
      !run.by_operator &&
      reviewAfterEdit(settings, property, before, { title_image: cover, ...mediaValues(next) });
    await transaction
      .updateTable('properties')
      .set({
        ...review,
        title_image: cover,
        import_photos: digest,
        revision: property.revision + 1,
        updated_at: sql`now()`,
      })
      .where('id', '=', property.id)
      .execute();
    return listing.shown;
  });
}

type StorePhoto = Awaited<ReturnType<typeof openPhotoSources>>;

/** Returns what to say of the photos that failed, if any did. */
async function bringPhotos(
  services: Services,
  run: Import,
  { slug, photos, line }: ReportRow,
  store: StorePhoto,
) {
  const listing = await readListing(services.db, run, slug);
  // An export names the very pictures that its listing shows.
  if (!listing || !photos || photos.map(fileAt).join() === (listing.shown.join() || undefined))
    return undefined;

  const results = await pLimit(PHOTOS_AT_ONCE).map(photos, store);
  const images = results.flatMap(({ image }) => image ?? []);
  const failures = results.filter(({ problem }) => problem);
  const replaced = await replacePhotos(
    services,
    run,
    slug,
    images,
    failures.length === 0 ? photosDigest(photos) : null,
  );
  await removeUnusedFiles(services, [...replaced, ...images]);

  const [first] = failures;
  const others =
    failures.length > 1 ? ` ${failures.length} of its ${photos.length} photos failed.` : '';
  return (
    first &&
    new RowProblem(`${first.problem}${others}`, { column: 'photos', value: first.photo }).at(line)
  );
}

/** Brings the next few listings' photos. A photo that fails is reported, and its listing stays. */
export function importPhotos({ importId }: ImportTask, context: Services & JobRun) {
  const { db, jobs, signal } = context;
  return advance(context, importId, async (run) => {
    const rows = await waitingForPhotos(db, importId)
      .selectAll()
      .orderBy('position')
      .limit(LISTINGS_PER_JOB)
      .execute();
    const store = await openPhotoSources(run, context);
    for (const row of rows) {
      signal.throwIfAborted();
      const problem = await bringPhotos(context, run, row, store);
      await db
        .updateTable('import_rows')
        .set({
          photos: null,
          column_name: problem?.column,
          value: problem?.value,
          message: problem?.message,
        })
        .where('import_id', '=', importId)
        .where('position', '=', row.position)
        .execute();
    }
    await (rows.length < LISTINGS_PER_JOB
      ? finish(context, run)
      : jobs.enqueue(photosJob, { importId }));
  });
}
