import type { PackageFeature } from '@terrace/contracts/rules/packages';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { lockUser } from '../accounts/lock-user.ts';

export interface Entitlement {
  package_available: boolean;
  feature_available: boolean;
  limit_available: boolean;
}

export const activeSubscriptions = (db: Database, userId: number) =>
  db
    .selectFrom('subscriptions')
    .where('subscriptions.user_id', '=', userId)
    .where('subscriptions.ends_at', '>', sql<Date>`now()`);

/** Starts a subscription, with a copy of the package's present limits. Call it in a transaction. */
export async function grantPackage(transaction: Database, userId: number, packageId: number) {
  const subscription = await transaction
    .insertInto('subscriptions')
    .values({
      user_id: userId,
      package_id: packageId,
      ends_at: transaction
        .selectFrom('packages')
        .select(sql<Date>`now() + make_interval(hours => duration_hours)`.as('ends_at'))
        .where('id', '=', packageId),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await transaction
    .insertInto('allowances')
    .columns(['subscription_id', 'feature', 'quota'])
    .expression(
      transaction
        .selectFrom('package_features')
        .select([sql.lit(subscription.id).as('subscription_id'), 'feature', 'quota'])
        .where('package_id', '=', packageId),
    )
    .execute();
  return subscription;
}

async function readAllowances(db: Database, userId: number, feature: PackageFeature) {
  const subscriptions = await activeSubscriptions(db, userId)
    .leftJoin('allowances', (join) =>
      join.onRef('subscription_id', '=', 'subscriptions.id').on('feature', '=', feature),
    )
    .select(['subscriptions.id', 'feature', 'quota', 'used'])
    // What ends first is spent first.
    .orderBy('ends_at')
    .execute();
  const withFeature = subscriptions.filter((row) => row.feature !== null);
  const spendable = withFeature.find(({ quota, used }) => quota === null || (used ?? 0) < quota);
  const entitlement: Entitlement = {
    package_available: subscriptions.length > 0,
    feature_available: withFeature.length > 0,
    limit_available: spendable !== undefined,
  };
  return { entitlement, subscriptionId: spendable?.id };
}

export const checkEntitlement = async (db: Database, userId: number, feature: PackageFeature) =>
  (await readAllowances(db, userId, feature)).entitlement;

function refusalFor({ package_available, feature_available }: Entitlement) {
  if (!package_available) {
    return new Refusal(
      403,
      'not_subscribed',
      'You need a package for this. Choose one to continue.',
    );
  }
  if (!feature_available) {
    return new Refusal(403, 'feature_not_included', 'Your package does not include this.');
  }
  return new Refusal(
    403,
    'limit_reached',
    "You have used your package's limit. Choose another to continue.",
  );
}

/** Refuses unless the person may use a feature now. Returns the subscription that allows it. */
export async function requireEntitlement(db: Database, userId: number, feature: PackageFeature) {
  const { entitlement, subscriptionId } = await readAllowances(db, userId, feature);
  if (subscriptionId === undefined) throw refusalFor(entitlement);
  return subscriptionId;
}

/** Uses one of a counted feature. Call it in the transaction that creates what it pays for. */
export async function spendAllowance(
  transaction: Database,
  userId: number,
  feature: PackageFeature,
) {
  await lockUser(transaction, userId);
  const subscriptionId = await requireEntitlement(transaction, userId, feature);
  await transaction
    .updateTable('allowances')
    .set({ used: sql`used + 1` })
    .where('subscription_id', '=', subscriptionId)
    .where('feature', '=', feature)
    .execute();
}
