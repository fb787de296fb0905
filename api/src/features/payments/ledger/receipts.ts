import { getReceipt, type Receipt } from '@terrace/contracts/payments/transactions';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { hasStaffRole } from '@terrace/contracts/rules/roles';
import { jsonb } from '@terrace/infra/database/json';
import { notFound } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import type { User } from '../../accounts/tables.ts';
import { taxWithin } from '../amounts.ts';
import { readBilling } from '../billing.ts';
import type { PaymentRow } from '../tables.ts';

export const mayReadPayment = (reader: User, { user_id }: Pick<PaymentRow, 'user_id'>) =>
  reader.id === user_id || hasStaffRole(reader.role, ['finance']);

/** Takes the next number under a lock that lasts to the commit, so that none is skipped or shared. */
async function nextNumber(transaction: Database) {
  await sql`select pg_advisory_xact_lock(hashtext('receipt numbers'))`.execute(transaction);
  const { last } = await transaction
    .selectFrom('receipts')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

/** Writes down everything that the receipt shows, so that no later change reaches it. */
export async function issueReceipt(
  transaction: Database,
  payment: PaymentRow,
  issuedAt: Date,
  siteName: string,
) {
  const billing = await readBilling(transaction);
  const buyer = await transaction
    .selectFrom('users')
    .select(['name', 'email', 'address'])
    .where('id', '=', payment.user_id ?? 0)
    .executeTakeFirst();
  const { amount_minor: gross, currency, terms } = payment;
  const tax = taxWithin(gross, billing.tax_rate);
  const number = await nextNumber(transaction);

  const content: Receipt = {
    number: `R-${String(number).padStart(6, '0')}`,
    issued_at: issuedAt.toISOString(),
    reference: payment.reference,
    seller: {
      name: billing.seller_name || siteName,
      address: billing.seller_address,
      tax_number: billing.tax_number,
    },
    buyer: { name: buyer?.name ?? '', email: buyer?.email ?? '', address: buyer?.address ?? '' },
    package: { name: terms.name, duration: terms.duration_hours },
    payment_gateway: payment.gateway ?? '',
    is_test: payment.is_test,
    currency,
    net_amount: toMajorUnits(gross - tax, currency),
    tax_name: billing.tax_name,
    tax_rate: billing.tax_rate,
    tax_amount: toMajorUnits(tax, currency),
    amount: toMajorUnits(gross, currency),
  };
  await transaction
    .insertInto('receipts')
    .values({ number, transaction_id: payment.id, content: jsonb(content) })
    .execute();
}

export const getReceiptRoute = implement(getReceipt, async ({ db, user, input }) => {
  const found = await db
    .selectFrom('receipts')
    .innerJoin('transactions', 'transactions.id', 'receipts.transaction_id')
    .select(['content', 'user_id', 'refunded_minor', 'currency'])
    .where('transaction_id', '=', input.payment_transaction_id)
    .executeTakeFirst();
  if (!found || !mayReadPayment(user, found)) throw notFound('This receipt');
  return {
    data: found.content,
    refunded_amount: toMajorUnits(found.refunded_minor, found.currency),
  };
});
