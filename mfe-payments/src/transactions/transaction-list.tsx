import type { Transaction } from '@terrace/contracts/payments/transactions';
import { paymentPath, receiptPath } from '@terrace/contracts/rules/payments';
import { Link, useFormat } from '@terrace/sdk';
import { useTerm } from '@terrace/ui/use-term';
import { useLabels } from '../labels/use-labels.ts';
import { StatusBadge } from './status-badge.tsx';
import styles from './transaction-list.module.css';
import { useTransactionWords } from './use-transaction-words.ts';

function NextStep({ transaction }: { transaction: Transaction }) {
  const label = useLabels();
  const { id, status, receipt_number: number } = transaction;
  if (number) return <Link to={receiptPath(id)}>{label('transactions.receipt', { number })}</Link>;
  if (transaction.payment_type === 'free') return null;
  const step =
    (status === 'pending' && !transaction.is_processing) || status === 'rejected'
      ? status
      : 'details';
  return <Link to={paymentPath(id)}>{label(`transactions.step.${step}`)}</Link>;
}

function TransactionRow({ transaction }: { transaction: Transaction }) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useTransactionWords();
  const { status, currency, reject_reason: reason, refunded_amount: refunded } = transaction;
  const facts = [
    format.date(transaction.paid_at ?? transaction.created_at),
    words.method(transaction),
  ];
  if (transaction.renewal === 'later') facts.push(label('transactions.renewal'));
  if (transaction.coupon_code) facts.push(transaction.coupon_code);
  if (refunded > 0 && status !== 'refunded') {
    facts.push(label('transactions.refunded', { amount: words.sum(refunded, currency) }));
  }
  return (
    <li>
      <strong>
        <bdi>{term(transaction.package.name)}</bdi>
      </strong>
      <strong className={styles.end}>{words.sum(transaction.amount, currency)}</strong>
      <span className={styles.facts}>{facts.join(' · ')}</span>
      <StatusBadge of={transaction} className={styles.end} />
      {reason && (
        <p className={styles.reason}>
          <bdi>{reason}</bdi>
        </p>
      )}
      <NextStep transaction={transaction} />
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
