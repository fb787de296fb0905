import { claimFreePackage, grantPackageToUser } from '@terrace/contracts/payments/packages';
import { SUBSCRIPTION_PATH } from '@terrace/contracts/rules/packages';
import { fieldRefusal, notFound, Refusal } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';
import { type Call, implement } from '../../../core/feature.ts';
import { lockUser } from '../../accounts/lock-user.ts';
import { activeSubscriptions, grantTerms } from '../../entitlements/entitlements.ts';
import { findPackage, type PackageRow, termsOf } from '../../entitlements/terms.ts';
import { findOffer } from '../checkout/methods.ts';
import { tellBuyer } from '../ledger/news.ts';
import { recordTransaction } from '../ledger/record.ts';
import { presentSubscription } from './present-package.ts';

async function grantAtNoCharge(
  transaction: Database,
  userId: number,
  granted: PackageRow,
  staffId?: number,
) {
  const subscription = await grantTerms(transaction, userId, granted.id, termsOf(granted));
  await recordTransaction(transaction, granted, {
    user_id: userId,
    subscription_id: subscription.id,
    granted_by: staffId,
    amount_minor: 0,
    type: 'free',
    status: 'success',
  });
  const allowances = granted.quotas.map((quota) => ({ ...quota, used: 0 }));
  const data = presentSubscription({ ...subscription, allowances });
  return { message: `${granted.name} is now active.`, data };
}

export const claimFreePackageRoute = implement(claimFreePackage, async ({ db, user, input }) => {
  const wanted = await findOffer(db, input.package_id);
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

function findRecipient({ db, input: { user_id, email } }: Call<typeof grantPackageToUser>) {
  const users = db.selectFrom('users').select('id');
  if (user_id) {
    return users.where('id', '=', user_id).executeTakeFirstOrThrow(() => notFound('This user'));
  }
  if (!email) throw fieldRefusal('email', 'required', 'This is required.');
  return users
    .where('email', '=', email)
    .executeTakeFirstOrThrow(() =>
      fieldRefusal('email', 'no_such_recipient', 'No member has this email address.'),
    );
}

export const grantPackageRoute = implement(grantPackageToUser, async (call) => {
  const granted = await findPackage(call.db, call.input.package_id);
  if (!granted) throw notFound('This package');
  const recipient = await findRecipient(call);

  return call.db.transaction().execute(async (transaction) => {
    await lockUser(transaction, recipient.id);
    await tellBuyer(call, transaction, recipient.id, {
      label: 'package.given',
      values: { name: granted.name },
      path: SUBSCRIPTION_PATH,
    });
    return grantAtNoCharge(transaction, recipient.id, granted, call.user.id);
  });
});
