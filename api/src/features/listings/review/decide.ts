import type { ListingKind, ReviewStatus } from '@terrace/contracts/rules/listings';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import type { RequestContext } from '../../../core/feature.ts';
import { notify } from '../../notifications/notify.ts';
import { TABLE_OF } from '../listing-kinds.ts';
import { listingPath } from '../listing-path.ts';
import { endOfTerm, statusAfter } from './transitions.ts';

interface Decision {
  id: number;
  from: ReviewStatus;
  revision?: number;
  /** Why it is rejected. An approval has none. */
  reason?: string;
}

export const alreadyDecided = () =>
  new Refusal(409, 'review_changed', 'Somebody else has decided this already.');

/**
 * Of two decisions made at once from the same status, one succeeds and the other is refused.
 * `alongside` runs in the same transaction, and may refuse too.
 */
export function decide(
  call: RequestContext & { input: Decision },
  kind: ListingKind,
  event: 'approve' | 'reject',
  alongside?: (transaction: Database) => Promise<void>,
) {
  const { db, settings } = call;
  const { id, from, revision, reason } = call.input;
  return db.transaction().execute(async (transaction) => {
    const listing = await transaction
      .selectFrom(TABLE_OF[kind])
      .select(['owner_id', 'slug', 'title', 'review_status', 'revision', 'expires_at'])
      .where('id', '=', id)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!listing) throw notFound('The listing');
    if (from === 'pending' && listing.review_status !== from) throw alreadyDecided();
    if (listing.review_status !== from) {
      throw new Refusal(
        409,
        'review_changed',
        `This listing is ${listing.review_status}, not ${from}.`,
      );
    }
    if (revision !== undefined && revision !== listing.revision) {
      throw new Refusal(
        409,
        'review_changed',
        'The owner has edited this listing. Look at it again.',
      );
    }

    const to = statusAfter(event, from);
    await alongside?.(transaction);
    await transaction
      .updateTable(TABLE_OF[kind])
      .set({
        review_status: to,
        reject_reason: reason ?? null,
        updated_at: sql`now()`,
        ...(to === 'approved' && {
          approved_values: null,
          expires_at: listing.expires_at ?? endOfTerm(settings),
        }),
      })
      .where('id', '=', id)
      .execute();
    await notify(call, transaction, {
      userId: listing.owner_id,
      topic: 'listings',
      label: to === 'approved' ? 'listing.approved' : 'listing.rejected',
      values: { title: listing.title, reason: reason ?? '' },
      path: listingPath(kind, to === 'approved' ? 'public' : 'own', listing.slug),
    });
    return { message: `The ${kind} is ${to}.`, data: { id, request_status: to } };
  });
}
