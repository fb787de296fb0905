import {
  approveBankReceipt,
  type BookEntry,
  listBankReceipts,
  refundTransaction,
  rejectBankReceipt,
} from '@terrace/contracts/payments/books';
import { useCall, useFormat } from '@terrace/sdk';
import { ConsoleHeader } from '@terrace/ui/console/console-header';
import { useListAddress } from '@terrace/ui/console/list-address';
import { DecisionQueue } from '@terrace/ui/console/queue/decision-queue';
import { useFreshQuery } from '@terrace/ui/console/use-fresh-query';
import { Check, ReceiptText, Undo2, X } from 'lucide-react';
import { usePaymentNews } from '../use-payment-news.ts';
import { EntryFacts } from './entry-facts.tsx';
import { useLabels } from './labels/use-labels.ts';
import { useEntryWords } from './use-entry-words.ts';

const USUAL_REASONS = ['notArrived', 'wrongSum', 'unreadable'] as const;

const asSeen = ({ id, bank_receipt }: BookEntry) => ({ id, bank_receipt_id: bank_receipt?.id });

export default function BankReceiptsPage() {
  const label = useLabels();
  const format = useFormat();
  const words = useEntryWords();
  const call = useCall();
  const receipts = useFreshQuery(listBankReceipts, useListAddress().range);
  usePaymentNews();
  return (
    <>
      <ConsoleHeader title={label('receipts.title')} description={label('receipts.intro')} />
      <DecisionQueue<BookEntry>
        query={receipts}
        empty={{ icon: ReceiptText, title: label('receipts.empty') }}
        itemKey={({ id }) => id}
        title={(entry) => `${words.buyer(entry)} · ${entry.package.name}`}
        summary={(entry) => (
          <>
            <bdi>{words.sum(entry.amount, entry.currency)}</bdi> · <bdi>{entry.reference}</bdi> ·{' '}
            {format.relativeTime(entry.bank_receipt?.uploaded_at ?? entry.created_at)}
          </>
        )}
        details={(entry) => <EntryFacts entry={entry} />}
        decisions={[
          {
            shortcut: 'a',
            label: label('receipts.approve'),
            icon: Check,
            isPrimary: true,
            appliesTo: ({ user }) => user !== null,
            decide: (entry) => call(approveBankReceipt, asSeen(entry)),
            done: (count) => label('receipts.approved', { count }),
          },
          {
            shortcut: 'b',
            label: label('refund.record'),
            icon: Undo2,
            appliesTo: ({ user }) => user === null,
            decide: ({ id }) => call(refundTransaction, { id }),
            done: (count) => label('receipts.sentBack', { count }),
          },
          {
            shortcut: 'r',
            label: label('receipts.reject'),
            icon: X,
            reason: { suggestions: USUAL_REASONS.map((reason) => label(`receipts.why.${reason}`)) },
            decide: (entry, reason) => call(rejectBankReceipt, { ...asSeen(entry), reason }),
            done: (count) => label('receipts.rejected', { count }),
          },
        ]}
      />
    </>
  );
}
