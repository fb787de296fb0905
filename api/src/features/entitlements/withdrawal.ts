import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { endAfterRunning } from './entitlements.ts';

/** A renewal's end includes the time of the ones before it, which is not its own to lose. */
const ownSecondsLeft = sql<number>`greatest(0, least(
  ceil(extract(epoch from ends_at - now())), (terms ->> 'duration_hours')::bigint * 3600
))::bigint`;

/**
 * Ends a subscription now, and remembers the time that it had left. Renewals that were queued behind
 * it move up. Call it in a transaction that has locked the holder.
 */
export async function withdrawSubscription(transaction: Database, id: number) {
  const held = await transaction
    .selectFrom('subscriptions')
    .select(['user_id', 'package_id', ownSecondsLeft.as('seconds')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await transaction
    .updateTable('subscriptions')
    .set({ ends_at: sql`ends_at - make_interval(secs => ${held.seconds})` })
    .where((row) => row.and({ user_id: held.user_id, package_id: held.package_id }))
    .where('ends_at', '>', sql<Date>`(select ends_at from subscriptions where id = ${id})`)
    .execute();
  await transaction
    .updateTable('subscriptions')
    .set({ ends_at: sql`least(ends_at, now())`, withheld_seconds: held.seconds })
    .where('id', '=', id)
    .execute();
}

/** Gives back the time that a withdrawal took, with the limits as far as they were used. */
export async function restoreSubscription(transaction: Database, id: number) {
  const held = await transaction
    .selectFrom('subscriptions')
    .select(['user_id', 'package_id', 'withheld_seconds as seconds'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!held.seconds) return;
  await transaction
    .updateTable('subscriptions')
    .set({
      ends_at: endAfterRunning(held.user_id, held.package_id, held.seconds),
      withheld_seconds: null,
      warned_at: null,
    })
    .where('id', '=', id)
    .execute();
}
