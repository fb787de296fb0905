import type { PaymentFailure, TransactionStatus } from '@terrace/contracts/rules/payments';
import { sql } from 'kysely';
import type { Services } from '../../../core/services.ts';
import { connectGateway } from '../gateways/connections.ts';
import { GatewayError, type Paid, type Standing, type Unpaid } from '../gateways/gateway.ts';
import type { PaymentRow } from '../tables.ts';
import { type Move, movePayment } from './move-payment.ts';
import { isPaid } from './transitions.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** How long a payment is watched: an unpaid one for a late success, a paid one for a dispute. */
const WATCH_DAYS = { unpaid: 30, paid: 180 };

/** The wait doubles with the payment's age, from two minutes up to a week. */
export function nextLookUp(createdAt: Date, status: TransactionStatus) {
  const age = Date.now() - createdAt.getTime();
  const watchMs = WATCH_DAYS[isPaid(status) ? 'paid' : 'unpaid'] * DAY_MS;
  if (age > watchMs && status !== 'disputed') return null;
  return new Date(Date.now() + Math.min(Math.max(age, 2 * MINUTE_MS), 7 * DAY_MS));
}

/** After five minutes, a refund that got no answer would show in a look-up if it had been made. */
export const isRefundUnderWay = ({ refund_started_at: started }: PaymentRow) =>
  started !== null && Date.now() - started.getTime() < 5 * MINUTE_MS;

const failedAs = (failure: PaymentFailure): Move => ({ status: 'failed', failure });

function whenUnpaid(payment: PaymentRow, { state }: Unpaid): Move {
  // A provider may forget an old order, but money that has arrived leaves only by a refund or dispute.
  if (isPaid(payment.status)) return { status: payment.status };
  if (state === 'processing') return { status: 'pending', failure: null };
  if (state === 'cancelled') return { ...failedAs('cancelled'), sealed_checkout: null };

  const isOverdue = payment.expires_at !== null && payment.expires_at < new Date();
  const closed = isOverdue && { sealed_checkout: null };
  if (payment.status === 'failed') return { status: 'failed', ...closed };
  if (state === 'declined') return { ...failedAs('declined'), ...closed };
  return isOverdue ? { ...failedAs('expired'), ...closed } : { status: 'pending' };
}

function whenPaid(payment: PaymentRow, { chargeId, received, refundedMinor, dispute }: Paid): Move {
  const charge = { gateway_charge_id: chargeId };
  if (received.minor !== payment.amount_minor || received.currency !== payment.currency) {
    if (isPaid(payment.status)) return { status: payment.status };
    return { ...failedAs('wrong_amount'), ...charge, sealed_checkout: null };
  }
  const refunded = Math.min(refundedMinor, payment.amount_minor);
  const facts = { ...charge, refunded_minor: refunded };
  if (dispute === 'lost') return { ...facts, status: 'charged_back' };
  if (refunded === payment.amount_minor) return { ...facts, status: 'refunded' };
  return { ...facts, status: dispute === 'open' ? 'disputed' : 'success' };
}

/** Numbers a look-up, and plans a retry in case it never ends. Older payments can wait longer. */
const beginLookUp = ({ db }: Services, id: number) =>
  db
    .updateTable('transactions')
    .set({
      look_ups_started: sql`look_ups_started + 1`,
      look_up_at: sql`case
        when created_at > now() - make_interval(days => ${WATCH_DAYS.paid}) or status = 'disputed'
        then now() + interval '1 minute' + (now() - created_at) / 100
      end`,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();

function moveFor(payment: PaymentRow, standing: Standing, lookUpNumber: number): Move | undefined {
  if (payment.look_up_applied > lookUpNumber) return undefined;
  const move =
    standing.state === 'paid' ? whenPaid(payment, standing) : whenUnpaid(payment, standing);
  const showsRefund = standing.state === 'paid' && standing.refundedMinor > payment.refunded_minor;
  // The early retry stands while a later look-up is unanswered, or a refund has yet to show.
  const isLastWord =
    lookUpNumber === payment.look_ups_started && (showsRefund || !isRefundUnderWay(payment));
  return {
    ...move,
    is_processing: standing.state === 'processing',
    look_up_applied: lookUpNumber,
    ...(showsRefund && { refund_started_at: null }),
    ...(isLastWord && { look_up_at: nextLookUp(payment.created_at, move.status) }),
  };
}

/**
 * Asks the provider how a payment stands now, and makes our books agree. Webhooks, the buyer's
 * browser and the reconciling job only prompt this, so their order and number do not matter.
 * Throws a `GatewayError` if the provider cannot say.
 */
export async function lookUpPayment(services: Services, known: PaymentRow): Promise<PaymentRow> {
  if (!known.gateway || !known.gateway_order_id) return known;
  const { gateway_order_id: orderId } = known;
  const { reference, look_ups_started: number } = await beginLookUp(services, known.id);
  const gateway = await connectGateway(services, known.gateway);
  const standing = await gateway.lookUp({ orderId, reference });

  const payment = await movePayment(services, known.id, (row) => moveFor(row, standing, number));
  if (payment.failure === 'wrong_amount' && known.failure !== 'wrong_amount') {
    services.log.warn({ transactionId: payment.id, standing }, 'payment of the wrong amount');
  }
  return payment;
}

/** For callers that can go on without an answer, since the look-up will be tried again. */
export const tryLookUp = (services: Services, payment: PaymentRow) =>
  lookUpPayment(services, payment).catch((error: unknown) => {
    if (!(error instanceof GatewayError)) throw error;
    return undefined;
  });
