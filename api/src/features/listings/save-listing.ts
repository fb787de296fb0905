import type { ListingKind } from '@terrace/contracts/rules/listings';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { uniqueSlug } from '../../core/unique-slug.ts';
import { lockUser } from '../accounts/lock-user.ts';
import { spendAllowance } from '../entitlements/entitlements.ts';
import { type MemberContext, requireOpenGates } from './gates.ts';
import type { ListingInput } from './listing-columns.ts';
import { findOwnListing, type ListingOf, type ListingRef, TABLE_OF } from './listing-kinds.ts';
import { type MediaItem, readMedia, writeMedia } from './media/media-lists.ts';
import { shownFiles } from './media/shown-files.ts';
import { type TakeMedia, withMedia } from './media/take-media.ts';
import { removeUnusedFiles } from './media/unused-files.ts';
import { reviewAfterEdit } from './review/after-edit.ts';
import { firstReview } from './review/transitions.ts';
import type { Listing } from './tables.ts';

type Values = Record<string, unknown>;

/** The columns that no form sets: whose it is, its address, and where its review stands. */
type Managed = Pick<Listing, 'owner_id' | 'slug'> & Values;

/** A listing as a form wants it, with its files stored. */
export interface Content {
  columns: Values & { title: string; title_image?: string | null };
  media: MediaItem[];
  /** What is kept in other tables, as it was and as it will be, for the moderators. */
  related?: { before: Values; after: Values };
  /** Writes the listing's row, with `managed` on top of its columns. Returns its id. */
  write(transaction: Database, managed: Managed): Promise<number>;
}

export type Prepare<Kind extends ListingKind> = (
  take: TakeMedia,
  stored?: { listing: ListingOf[Kind]; media: MediaItem[] },
) => Promise<Content>;

const editConflict = () =>
  new Refusal(
    409,
    'edit_conflict',
    'This listing was changed somewhere else while you were editing it.',
  );

async function writeContent(
  transaction: Database,
  kind: ListingKind,
  content: Content,
  managed: Managed,
) {
  const id = await content.write(transaction, managed);
  await writeMedia(transaction, { kind, id }, content.media);
  const used = (await shownFiles(transaction, content.columns, content.media)).map(
    ({ file }) => file,
  );
  if (used.length > 0) await transaction.deleteFrom('uploads').where('file', 'in', used).execute();
  return id;
}

async function findPosted(db: Database, kind: ListingKind, ownerId: number, key?: string) {
  if (!key) return undefined;
  const posted = await db
    .selectFrom(TABLE_OF[kind])
    .select('id')
    .where('owner_id', '=', ownerId)
    .where('request_key', '=', key)
    .executeTakeFirst();
  return posted?.id;
}

/** Makes a listing and spends its place in one transaction, so that both happen or neither does. */
export async function createListing<Kind extends ListingKind>(
  call: MemberContext & { input: ListingInput },
  kind: Kind,
  prepare: Prepare<Kind>,
): Promise<ListingOf[Kind]> {
  const { db, user, input, settings } = call;
  const feature = `${kind as ListingKind}_list` as const;

  async function create(take: TakeMedia) {
    await requireOpenGates(call, feature);
    const content = await prepare(take);
    return db.transaction().execute(async (transaction) => {
      await lockUser(transaction, user.id);
      const posted = await findPosted(transaction, kind, user.id, input.request_key);
      if (posted) return posted;
      await spendAllowance(transaction, user.id, feature);
      return writeContent(transaction, kind, content, {
        ...firstReview(settings),
        owner_id: user.id,
        slug: uniqueSlug(input.slug_id || content.columns.title),
        request_key: input.request_key,
      });
    });
  }

  const id =
    (await findPosted(db, kind, user.id, input.request_key)) ?? (await withMedia(call, [], create));
  return findOwnListing(db, user.id, { kind, id });
}

/** Media as a moderator compares it: each list's files and names, without their ids. */
export function mediaValues(media: MediaItem[]) {
  const listOf = (kind: MediaItem['kind']) =>
    media.filter((item) => item.kind === kind).map(({ file, name }) => ({ file, name }));
  return { gallery: listOf('gallery'), documents: listOf('document'), plans: listOf('plan') };
}

/** Saves an edit, unless the listing has changed since the editor, or this call, read it. */
export async function editListing<Kind extends ListingKind>(
  call: MemberContext & { input: { revision?: number } },
  ref: ListingRef<Kind>,
  prepare: Prepare<Kind>,
): Promise<ListingOf[Kind]> {
  const { db, user, input, settings } = call;
  const listing = await findOwnListing(db, user.id, ref);
  const { revision }: Listing = listing;
  if ((input.revision ?? revision) !== revision) throw editConflict();
  const media = await readMedia(db, ref);
  const shown = await shownFiles(db, listing, media);

  await withMedia(call, shown, async (take) => {
    const content = await prepare(take, { listing, media });
    const before = { ...listing, ...mediaValues(media), ...content.related?.before };
    const after = { ...content.columns, ...mediaValues(content.media), ...content.related?.after };
    await db.transaction().execute(async (transaction) => {
      const locked = await findOwnListing(transaction, user.id, ref);
      if (locked.revision !== revision) throw editConflict();
      await writeContent(transaction, ref.kind, content, {
        ...reviewAfterEdit(settings, locked, before, after),
        owner_id: locked.owner_id,
        slug: locked.slug,
        revision: revision + 1,
        updated_at: sql`now()`,
      });
    });
  });

  const saved = await findOwnListing(db, user.id, ref);
  const kept = await shownFiles(db, saved, await readMedia(db, ref));
  const dropped = shown.filter(({ file }) => !kept.some((other) => other.file === file));
  await removeUnusedFiles(
    call,
    dropped.map(({ file }) => file),
  );
  return saved;
}

export const savedMessage = (kind: ListingKind, { review_status: status }: Listing) =>
  status === 'pending'
    ? `Your ${kind} is submitted. It will be public once it has been reviewed.`
    : `Your ${kind} is saved.`;
