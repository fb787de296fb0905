import { claimFreePackage, grantPackageToUser } from '@terrace/contracts/payments/packages';
import { notFound, Refusal } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { lockUser } from '../accounts/lock-user.ts';
import { activeSubscriptions, grantPackage } from '../entitlements/entitlements.ts';
import { type PackageRow, presentActivePackages } from './present-package.ts';

const findPackage = (db: Database, id: number) =>
  db.selectFrom('packages').selectAll().where('id', '=', id).executeTakeFirst();

async function grantAtNoCharge(
  transaction: Database,
  userId: number,
  granted: PackageRow,
  staffId?: number,
) {
  const subscription = await grantPackage(transaction, userId, granted.id);
  await transaction
    .insertInto('transactions')
    .values({
      user_id: userId,
      package_id: granted.id,
      subscription_id: subscription.id,
      granted_by: staffId,
      amount_minor: 0,
      currency: granted.currency,
      type: 'free',
      status: 'success',
    })
    .execute();

  const held = await presentActivePackages(transaction, userId);
  const data = held.find(({ subscription_id }) => subscription_id === subscription.id);
  if (!data) throw new Error('A subscription that has just started is not active.');
  return { message: `${granted.name} is now active.`, data };
}

export const claimFreePackageRoute = implement(claimFreePackage, async ({ db, user, input }) => {
  const wanted = await findPackage(db, input.package_id);
  if (!wanted?.is_active) throw notFound('This package');
  if (wanted.price_minor > 0) {
    throw new Refusal(402, 'package_not_free', 'This package has to be paid for.');
  }

  return db.transaction().execute(async (transaction) => {
    await lockUser(transaction, user.id);
    const running = await activeSubscriptions(transaction, user.id)
      .select('id')
      .where('package_id', '=', wanted.id)
      .executeTakeFirst();
    if (running) {
      const message = 'You already have this package. You can take it again when it ends.';
      throw new Refusal(409, 'package_already_active', message);
    }
    return grantAtNoCharge(transaction, user.id, wanted);
  });
});

export const grantPackageRoute = implement(grantPackageToUser, async ({ db, user, input }) => {
  const granted = await findPackage(db, input.package_id);
  if (!granted) throw notFound('This package');
  const recipient = await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', input.user_id)
    .executeTakeFirst();
  if (!recipient) throw notFound('This user');

  return db.transaction().execute(async (transaction) => {
    await lockUser(transaction, recipient.id);
    return grantAtNoCharge(transaction, recipient.id, granted, user.id);
  });
});
