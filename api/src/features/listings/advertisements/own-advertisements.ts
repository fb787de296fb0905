import {
  deleteAdvertisement,
  getOwnAdvertisements,
  requestAdvertisement,
} from '@terrace/contracts/listings/advertisements';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { lockUser } from '../../accounts/lock-user.ts';
import { requireEntitlement, spendAllowance } from '../../entitlements/entitlements.ts';
import { sentOrStored } from '../listing-columns.ts';
import { findOwnListing } from '../listing-kinds.ts';
import {
  advertisementsWithListings,
  currentStatus,
  presentAdvertisement,
  readAdvertisement,
} from './present.ts';
import { withdrawAdvertisements } from './withdraw.ts';

const requestAdvertisementRoute = implement(requestAdvertisement, async (call) => {
  const { db, user, input, settings } = call;
  const kind = input.feature_for;
  const column = `${kind}_id` as const;
  const id = sentOrStored(column, input[column], undefined);

  const requested = await db.transaction().execute(async (transaction) => {
    await lockUser(transaction, user.id);
    const listing = await findOwnListing(transaction, user.id, { kind, id });
    if (!listing.is_public)
      throw new Refusal(409, 'not_public', `Only an approved, active ${kind} can be featured.`);
    const [open] = await transaction
      .updateTable('advertisements')
      .set({ status: currentStatus })
      .where(column, '=', id)
      .where('status', 'in', ['pending', 'approved'])
      .returning('status')
      .execute();
    if (open && open.status !== 'expired') {
      throw new Refusal(
        409,
        'already_advertised',
        `This ${kind} is already featured, or waiting to be.`,
      );
    }
    const subscriptionId = await requireEntitlement(transaction, user.id, `${kind}_feature`);
    await spendAllowance(transaction, user.id, `${kind}_feature`);
    return transaction
      .insertInto('advertisements')
      .values({
        owner_id: user.id,
        [column]: id,
        days: settings.advertisement_days,
        subscription_id: subscriptionId,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
  return {
    message: 'Your advertisement will start once it has been reviewed.',
    data: presentAdvertisement(await readAdvertisement(db, requested.id), call),
  };
});

export const ownAdvertisementRoutes = [
  requestAdvertisementRoute,

  implement(getOwnAdvertisements, async (call) => {
    const { db, user, input } = call;
    let query = advertisementsWithListings(db).where('advertisements.owner_id', '=', user.id);
    if (input.type) query = query.where(`${input.type}_id`, 'is not', null);
    const { rows, total } = await fetchPage(query.orderBy('advertisements.id', 'desc'), input);
    return { data: rows.map((row) => presentAdvertisement(row, call)), total };
  }),

  implement(deleteAdvertisement, async ({ db, user, input }) => {
    const count = await db
      .transaction()
      .execute((transaction) => withdrawAdvertisements(transaction, 'id', input.id, user.id));
    if (count === 0) throw notFound('The advertisement');
    return { message: 'The advertisement is deleted.', data: null };
  }),
];
