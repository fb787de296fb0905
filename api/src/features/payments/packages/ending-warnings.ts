import { ENDING_SOON_HOURS, PACKAGES_PATH } from '@terrace/contracts/rules/packages';
import { sql } from 'kysely';
import { handleJob } from '../../../core/feature.ts';
import type { Services } from '../../../core/services.ts';
import { lockUser } from '../../accounts/lock-user.ts';
import { tellBuyer } from '../ledger/news.ts';

/** A short package is not "ending" from its first minute: it waits for its last quarter. */
const isEnding = sql<boolean>`ends_at > now()
  and ends_at <= now() + make_interval(hours => ${ENDING_SOON_HOURS})
  and ends_at <= now() + (ends_at - starts_at) / 4`;

const isRenewed = sql<boolean>`exists (
  select from subscriptions later
  where later.user_id = subscriptions.user_id and later.package_id = subscriptions.package_id
    and later.ends_at > subscriptions.ends_at
)`;

/** Tells each holder once. */
export async function warnOfEndingPackages(services: Services) {
  const ending = await services.db
    .selectFrom('subscriptions')
    .select(['id', 'user_id'])
    .where('warned_at', 'is', null)
    .where(isEnding)
    .where((row) => row.not(isRenewed))
    .execute();

  for (const { id, user_id } of ending) {
    await services.db.transaction().execute(async (transaction) => {
      await lockUser(transaction, user_id);
      const held = await transaction
        .updateTable('subscriptions')
        .set({ warned_at: new Date() })
        .where('id', '=', id)
        .where('warned_at', 'is', null)
        .returning(['terms', 'ends_at'])
        .executeTakeFirst();
      if (!held) return;
      await tellBuyer(services, transaction, user_id, {
        label: 'package.ending',
        values: {
          name: held.terms.name,
          end: { time: held.ends_at.toISOString(), timeZone: 'UTC' },
        },
        path: PACKAGES_PATH,
      });
    });
  }
}

export const endingWarningsWorker = handleJob(
  { name: 'warn-of-ending-packages', schedule: '*/15 * * * *' },
  (_data, services) => warnOfEndingPackages(services),
);
