import { paymentPath, type TransactionStatus } from '@terrace/contracts/rules/payments';
import type { Database } from '../../../core/database.ts';
import type { Services } from '../../../core/services.ts';
import { tellLive } from '../../chat/live/tell-live.ts';
import { notify } from '../../notifications/notify.ts';
import type { Wording } from '../../notifications/wording.ts';
import type { PaymentRow } from '../tables.ts';

/** Also wakes the buyer's open pages, whose gates may have opened or shut. */
export async function tellBuyer(
  services: Services,
  transaction: Database,
  userId: number,
  news: Wording & { path: string },
) {
  await notify(services, transaction, { userId, topic: 'payments', ...news });
  await tellLive(services, transaction, userId, { type: 'payment' });
}

const NEWS_OF_STATUS: Partial<Record<TransactionStatus, string>> = {
  success: 'payment.received',
  refunded: 'payment.refunded',
  rejected: 'payment.rejected',
  disputed: 'payment.disputed',
  charged_back: 'payment.chargedBack',
};

/** A decline or a cancellation is no news: the buyer was there. */
function labelOfChange(before: PaymentRow, after: PaymentRow) {
  if (after.failure === 'wrong_amount' && before.failure !== 'wrong_amount') {
    return 'payment.wrongAmount';
  }
  if (before.status === after.status) {
    const isPartRefund = after.status === 'success' && after.refunded_minor > before.refunded_minor;
    return isPartRefund ? 'payment.partlyRefunded' : undefined;
  }
  const isRestored = after.status === 'success' && before.subscription_id !== null;
  return isRestored ? 'payment.restored' : NEWS_OF_STATUS[after.status];
}

export async function announcePayment(
  services: Services,
  transaction: Database,
  before: PaymentRow,
  after: PaymentRow,
) {
  const label = labelOfChange(before, after);
  if (!label || after.user_id === null) return;
  const refunded = after.refunded_minor - before.refunded_minor;
  const minor = refunded > 0 && label !== 'payment.received' ? refunded : after.amount_minor;
  const values = {
    name: after.terms.name,
    amount: { minor, currency: after.currency },
    reference: after.reference,
    reason: after.reject_reason ?? '',
  };
  await tellBuyer(services, transaction, after.user_id, {
    label,
    values,
    path: paymentPath(after.id),
  });
}
