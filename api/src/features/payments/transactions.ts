import { getTransactions } from '@terrace/contracts/payments/transactions';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { implement } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';

export const getTransactionsRoute = implement(getTransactions, async ({ db, user, input }) => {
  let query = db
    .selectFrom('transactions')
    .innerJoin('packages', 'packages.id', 'transactions.package_id')
    .selectAll('transactions')
    .select(['name', 'price_minor', 'packages.currency as price_currency'])
    .where('user_id', '=', user.id)
    .orderBy('transactions.id', 'desc');
  if (input.payment_type) query = query.where('type', '=', input.payment_type);

  const { rows, total } = await fetchPage(query, input);
  const data = rows.map((row) => ({
    id: row.id,
    package: {
      id: row.package_id,
      name: row.name,
      price: toMajorUnits(row.price_minor, row.price_currency),
    },
    amount: toMajorUnits(row.amount_minor, row.currency),
    currency: row.currency,
    payment_gateway: row.gateway ?? '',
    payment_type: row.type,
    payment_status: row.status,
    reject_reason: row.reject_reason ?? '',
    created_at: row.created_at.toISOString(),
  }));
  return { data, total };
});
