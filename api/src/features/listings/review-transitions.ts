import type { ReviewStatus } from '@terrace/contracts/rules/listings';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';

/** Where a property or a project may go from each review status. */
const TRANSITIONS: Record<ReviewStatus, readonly ReviewStatus[]> = {
  pending: ['approved', 'rejected'],
  approved: ['rejected'],
  rejected: ['approved'],
  expired: [],
};

export interface ReviewChange {
  id: number;
  from: ReviewStatus;
  to: ReviewStatus;
  /** Why it is rejected. Any other change clears the reason. */
  reason?: string;
}

/** Of two changes made at once from the same status, one succeeds and the other is refused. */
export async function changeReviewStatus(
  transaction: Database,
  table: 'properties' | 'projects',
  { id, from, to, reason }: ReviewChange,
) {
  const listing = await transaction
    .selectFrom(table)
    .select(['owner_id', 'slug', 'title', 'review_status'])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!listing) throw notFound('The listing');
  if (listing.review_status !== from) {
    const message = `This listing is ${listing.review_status}, not ${from}.`;
    throw new Refusal(409, 'review_changed', message);
  }
  if (!TRANSITIONS[from].includes(to)) {
    throw new Refusal(409, 'review_not_allowed', `A listing cannot go from ${from} to ${to}.`);
  }

  await transaction
    .updateTable(table)
    .set({ review_status: to, reject_reason: reason ?? null, updated_at: sql`now()` })
    .where('id', '=', id)
    .execute();
  return listing;
}
