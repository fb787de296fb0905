import { LISTING_KINDS, type ListingKind } from '@terrace/contracts/rules/listings';
import { sql } from 'kysely';
import { handleJob } from '../../../core/feature.ts';
import type { Services } from '../../../core/services.ts';
import { notify } from '../../notifications/notify.ts';
import { TABLE_OF } from '../listing-kinds.ts';
import { statusAfter } from './transitions.ts';

const NOW = sql<Date>`now()`;

function expireKind(services: Services, kind: ListingKind) {
  const table = TABLE_OF[kind];
  return services.db.transaction().execute(async (transaction) => {
    // One message for each owner, since the listings of an import all expire together.
    const owners = await transaction
      .with('expired', (db) =>
        db
          .updateTable(table)
          .set({ review_status: statusAfter('expire', 'approved'), updated_at: NOW })
          .where('review_status', '=', 'approved')
          .where('expires_at', '<=', NOW)
          .returning(['owner_id', 'title']),
      )
      .selectFrom('expired')
      .select(({ fn }) => [
        'owner_id',
        fn.min('title').as('title'),
        fn.countAll<number>().as('count'),
      ])
      .groupBy('owner_id')
      .execute();

    for (const { owner_id, title, count } of owners) {
      await notify(services, transaction, {
        userId: owner_id,
        topic: 'listings',
        label: `expired.${table}`,
        values: { title, count },
        path: `/user/${table}?status=expired`,
      });
    }
  });
}

/** Ends the listings and advertisements whose time is up. */
export async function expireListings(services: Services) {
  for (const kind of LISTING_KINDS) await expireKind(services, kind);
  await services.db
    .updateTable('advertisements')
    .set({ status: 'expired' })
    .where('status', '=', 'approved')
    .where('ends_at', '<=', NOW)
    .execute();
}

export const expiryWorker = handleJob(
  { name: 'expire-listings', schedule: '*/15 * * * *' },
  (_data, services) => expireListings(services),
);
