import {
  approveBankReceipt,
  type BookEntry,
  listBankReceipts,
  rejectBankReceipt,
} from '@terrace/contracts/payments/books';
import { useCall, useFormat } from '@terrace/sdk';
import { Check, ReceiptText, X } from 'lucide-react';
import { ConsoleHeader } from '../kit/console-header.tsx';
import { useListAddress } from '../kit/list-address.ts';
import { DecisionQueue } from '../kit/queue/decision-queue.tsx';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { useLabels } from '../labels/use-labels.ts';
import { EntryFacts } from './entry-facts.tsx';
import { useEntryWords } from './use-entry-words.ts';

const USUAL_REASONS = ['notArrived', 'wrongSum', 'unreadable'] as const;

const asSeen = ({ id, bank_receipt }: BookEntry) => ({ id, bank_receipt_id: bank_receipt?.id });

export default function BankReceiptsPage() {
  const label = useLabels();
  const format = useFormat();
  const words = useEntryWords();
  const call = useCall();
  const receipts = useFreshQuery(listBankReceipts, useListAddress().range);
  return (
    <>
      <ConsoleHeader title={label('receipts.title')} description={label('receipts.intro')} />
      <DecisionQueue<BookEntry>
        query={receipts}
        empty={{ icon: ReceiptText, title: label('receipts.empty') }}
        itemKey={({ id }) => id}
        title={(entry) => `${words.buyer(entry)} · ${entry.package.name}`}
        summary={(entry) =>
          [
            words.sum(entry.amount, entry.currency),
            entry.reference,
            format.relativeTime(entry.bank_receipt?.uploaded_at ?? entry.created_at),
          ].join(' · ')
        }
        details={(entry) => <EntryFacts entry={entry} />}
        decisions={[
          {
            shortcut: 'a',
            label: label('receipts.approve'),
            icon: Check,
            isPrimary: true,
            decide: (entry) => call(approveBankReceipt, asSeen(entry)),
            done: (count) => label('receipts.approved', { count }),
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
