import type { TransactionStatus } from '@terrace/contracts/rules/payments';
import { notFound } from '@terrace/infra/refusal';
import type { UpdateObject } from 'kysely';
import type { Database, Tables } from '../../../core/database.ts';
import type { Services } from '../../../core/services.ts';
import { lockUser } from '../../accounts/lock-user.ts';
import { grantTerms } from '../../entitlements/entitlements.ts';
import { restoreSubscription, withdrawSubscription } from '../../entitlements/withdrawal.ts';
import type { PaymentRow } from '../tables.ts';
import { announcePayment } from './news.ts';
import { issueReceipt } from './receipts.ts';
import { canMove, isPaid } from './transitions.ts';

export type Move = UpdateObject<Tables, 'transactions'> & { status: TransactionStatus };

export const refundUndeliveredJob = { name: 'refund-undelivered-payment', retries: 12 } as const;

/** The buyer is locked first, as deleting an account does, so that the two cannot deadlock. */
async function lockPayment(transaction: Database, id: number) {
  const payment = transaction.selectFrom('transactions').selectAll().where('id', '=', id);
  const { user_id } = await payment.executeTakeFirstOrThrow(() => notFound('This payment'));
  if (user_id !== null) await lockUser(transaction, user_id);
  return payment.forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** Returns the subscription that the payment has afterwards. */
async function followWithPackage(
  transaction: Database,
  payment: PaymentRow,
  to: TransactionStatus,
) {
  const { user_id: userId, subscription_id: subscriptionId, status: from } = payment;
  if (userId === null || (from === 'success') === (to === 'success')) return subscriptionId;
  if (subscriptionId === null) {
    return (await grantTerms(transaction, userId, payment.package_id, payment.terms)).id;
  }
  await (to === 'success' ? restoreSubscription : withdrawSubscription)(
    transaction,
    subscriptionId,
  );
  return subscriptionId;
}

/**
 * The one way in which a payment's status changes. `decide` sees the payment under a lock, and gives
 * its next state, or nothing to leave it be. The package, the receipt and the buyer's notice follow
 * in the same transaction, so a payment holds its package exactly while its status is `success`.
 */
export async function movePayment(
  services: Services,
  id: number,
  decide: (payment: PaymentRow) => Move | undefined,
): Promise<PaymentRow> {
  const settings = await services.settingsStore.read();
  return services.db.transaction().execute(async (transaction) => {
    const before = await lockPayment(transaction, id);
    const move = decide(before);
    if (!move) return before;
    if (!canMove(before.status, move.status)) {
      throw new Error(`A payment cannot go from ${before.status} to ${move.status}.`);
    }

    const paidAt = isPaid(move.status) && !before.paid_at ? new Date() : undefined;
    const after = await transaction
      .updateTable('transactions')
      .set({
        ...move,
        subscription_id: await followWithPackage(transaction, before, move.status),
        ...(paidAt && { paid_at: paidAt, failure: null, expires_at: null, sealed_checkout: null }),
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();

    if (paidAt && after.user_id === null && after.gateway) {
      await services.jobs.enqueue(refundUndeliveredJob, { id }, transaction);
    }
    await announcePayment(services, transaction, before, after);
    // Last, because every other payment waits for its number until this one commits.
    if (paidAt) await issueReceipt(transaction, after, paidAt, settings.company_name);
    return after;
  });
}
