import {
  approveAdvertisement,
  getAdvertisementsForReview,
  rejectAdvertisement,
} from '@terrace/contracts/listings/advertisements';
import { ADVERTISEMENT_STATUSES, type ReviewStatus } from '@terrace/contracts/rules/listings';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { type Call, implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { alreadyDecided } from '../review/decide.ts';
import { notify } from '../../notifications/notify.ts';
import {
  advertisementsWithListings,
  currentStatus,
  presentAdvertisement,
  readAdvertisement,
} from './present.ts';
import { givePlaceBack } from './withdraw.ts';

/** Where a moderator may take an advertisement. Its owner asks again to run it again. */
const TRANSITIONS: Record<ReviewStatus, ReviewStatus[]> = {
  pending: ['approved', 'rejected'],
  approved: ['rejected'],
  rejected: [],
  expired: [],
};

async function decide(
  call: Call<typeof approveAdvertisement>,
  to: 'approved' | 'rejected',
  reason?: string,
) {
  const { id } = call.input;
  const from = ADVERTISEMENT_STATUSES[call.input.from];
  const decided = await call.db.transaction().execute(async (transaction) => {
    const before = await transaction
      .selectFrom('advertisements')
      .selectAll()
      .select(currentStatus.as('current_status'))
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst();
    if (!before) throw notFound('The advertisement');
    if (from === 'pending' && before.current_status !== from) throw alreadyDecided();
    if (before.current_status !== from)
      throw new Refusal(
        409,
        'review_changed',
        `This advertisement is ${before.current_status}, not ${from}.`,
      );
    if (!TRANSITIONS[from].includes(to))
      throw new Refusal(
        409,
        'review_not_allowed',
        `An advertisement cannot go from ${from} to ${to}.`,
      );

    const now = sql<Date>`now()`;
    const dates =
      to === 'approved'
        ? { starts_at: now, ends_at: sql<Date>`now() + make_interval(days => days)` }
        : { ends_at: before.ends_at && now };
    await transaction
      .updateTable('advertisements')
      .set({ status: to, reject_reason: reason, ...dates })
      .where('id', '=', id)
      .execute();
    if (from === 'pending' && to === 'rejected') await givePlaceBack(transaction, before);

    const after = await readAdvertisement(transaction, id);
    await notify(call, transaction, {
      userId: after.owner_id,
      topic: 'listings',
      label: to === 'approved' ? 'advertisement.approved' : 'advertisement.rejected',
      values: { title: after.title, count: after.days, reason: reason ?? '' },
      path: '/user/advertisement',
    });
    return after;
  });
  return { message: `The advertisement is ${to}.`, data: presentAdvertisement(decided, call) };
}

export const advertisementReviewRoutes = [
  implement(getAdvertisementsForReview, async (call) => {
    const { status, newest_first: isNewestFirst } = call.input;
    const queue = advertisementsWithListings(call.db)
      .innerJoin('users', 'users.id', 'advertisements.owner_id')
      .select('users.name as owner_name')
      .where(currentStatus, '=', ADVERTISEMENT_STATUSES[status])
      .orderBy('advertisements.id', isNewestFirst ? 'desc' : 'asc');
    const { rows, total } = await fetchPage(queue, call.input);
    const data = rows.map((row) => ({
      ...presentAdvertisement(row, call),
      owner: { id: row.owner_id, name: row.owner_name },
    }));
    return { data, total };
  }),
  implement(approveAdvertisement, (call) => decide(call, 'approved')),
  implement(rejectAdvertisement, (call) => decide(call, 'rejected', call.input.reason)),
];
