import type { Transaction } from '@terrace/contracts/payments/transactions';
import type { PaymentStatus } from '@terrace/contracts/rules/payments';
import { useFormat, useLanguage, useSettings } from '@terrace/sdk';
import { Badge, type Tone } from '@terrace/ui/badge';
import { useLabels } from '../labels/use-labels.ts';
import styles from './transaction-list.module.css';

const TONES: Record<PaymentStatus, Tone> = {
  pending: 'warning',
  review: 'warning',
  success: 'success',
  failed: 'danger',
  rejected: 'danger',
};

/** A payment keeps the currency that it was made in, even if the site's has changed since. */
function Amount({ amount, currency }: Pick<Transaction, 'amount' | 'currency'>) {
  const format = useFormat();
  const { code } = useLanguage();
  return currency === useSettings().currency_code
    ? format.amount(amount)
    : amount.toLocaleString(code, { style: 'currency', currency, currencyDisplay: 'code' });
}

function TransactionRow({ transaction }: { transaction: Transaction }) {
  const label = useLabels();
  const format = useFormat();
  const { payment_status: status, reject_reason: reason } = transaction;
  const facts = [
    format.date(transaction.created_at),
    label(`paymentType.${transaction.payment_type}`),
    label('transactions.number', { number: String(transaction.id) }),
  ];
  return (
    <li>
      <strong>
        <bdi>{transaction.package.name}</bdi>
      </strong>
      <strong className={styles.end}>
        <Amount amount={transaction.amount} currency={transaction.currency} />
      </strong>
      <span className={styles.facts}>{facts.join(' · ')}</span>
      <Badge tone={TONES[status]} className={styles.end}>
        {label(`paymentStatus.${status}`)}
      </Badge>
      {reason && (
        <p className={styles.reason} dir="auto">
          {reason}
        </p>
      )}
    </li>
  );
}

export const TransactionList = ({ transactions }: { transactions: Transaction[] }) => (
  <ul className={styles.list}>
    {transactions.map((transaction) => (
      <TransactionRow key={transaction.id} transaction={transaction} />
    ))}
  </ul>
);
