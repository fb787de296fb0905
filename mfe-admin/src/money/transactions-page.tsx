import {
  type BookEntry,
  exportTransactions,
  listTransactions,
} from '@terrace/contracts/payments/books';
import { useCall, useFormat } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { ArrowLeftRight, Download } from 'lucide-react';
import { useState } from 'react';
import { ConsoleHeader } from '../kit/console-header.tsx';
import { DataTable, Detail } from '../kit/data-table.tsx';
import { useListAddress } from '../kit/list-address.ts';
import { saveFile } from '../kit/save-file.ts';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { useLabels } from '../labels/use-labels.ts';
import styles from './money.module.css';
import { EntryStatus, TransactionDialog } from './transaction-dialogs.tsx';
import { TransactionFilters, useTransactionFilters } from './transaction-filters.tsx';
import { useEntryWords } from './use-entry-words.ts';

const SUMS = ['received', 'returned', 'kept'] as const;

function ExportButton() {
  const label = useLabels();
  const call = useCall();
  const filters = useTransactionFilters();
  const [isBusy, setBusy] = useState(false);

  async function readParts(after?: number): Promise<string[]> {
    const { data } = await call(exportTransactions, { ...filters, after }, { toastErrors: true });
    return [data.csv, ...(data.next ? await readParts(data.next) : [])];
  }
  function download() {
    setBusy(true);
    void readParts()
      .then(
        (parts) => saveFile(new Blob(parts, { type: 'text/csv' }), 'transactions.csv'),
        () => {},
      )
      .finally(() => setBusy(false));
  }
  return (
    <Button icon={Download} busy={isBusy} onClick={download}>
      {label('books.export')}
    </Button>
  );
}

export default function TransactionsPage() {
  const label = useLabels();
  const format = useFormat();
  const words = useEntryWords();
  const { range } = useListAddress();
  const entries = useFreshQuery(listTransactions, { ...useTransactionFilters(), ...range });
  const [opened, setOpened] = useState<BookEntry>();
  const shown = entries.latestReply?.data.find(({ id }) => id === opened?.id) ?? opened;

  return (
    <>
      <ConsoleHeader
        title={label('books.title')}
        description={label('books.intro')}
        actions={<ExportButton />}
      />
      <TransactionFilters />
      {entries.latestReply?.sums.map((sums) => (
        <dl key={sums.currency} className={styles.sums}>
          {SUMS.map((name) => (
            <div key={name}>
              <dt>{label(`books.sum.${name}`)}</dt>
              <dd>{words.sum(sums[name], sums.currency)}</dd>
            </div>
          ))}
        </dl>
      ))}
      <DataTable<BookEntry>
        query={entries}
        caption={label('books.title')}
        empty={{ icon: ArrowLeftRight, title: label('books.empty') }}
        rowKey={({ id }) => id}
        columns={[
          {
            heading: label('books.buyer'),
            cell: (entry) => (
              <>
                <bdi>{words.buyer(entry)}</bdi>
                <Detail>{entry.reference}</Detail>
              </>
            ),
          },
          {
            heading: label('books.package'),
            cell: (entry) => (
              <>
                <bdi>{entry.package.name}</bdi>
                <Detail>{words.method(entry)}</Detail>
              </>
            ),
          },
          {
            heading: label('books.date'),
            cell: ({ paid_at, created_at }) => format.date(paid_at ?? created_at),
          },
          {
            heading: label('books.amount'),
            isNumeric: true,
            cell: ({ amount, refunded_amount: refunded, currency }) => (
              <>
                {words.sum(amount, currency)}
                {refunded > 0 && <Detail>{words.sum(-refunded, currency)}</Detail>}
              </>
            ),
          },
          { heading: label('books.status'), cell: (entry) => <EntryStatus entry={entry} /> },
        ]}
        actions={(entry) => (
          <Button size="small" onClick={() => setOpened(entry)}>
            {label('books.details')}
          </Button>
        )}
      />
      {shown && <TransactionDialog entry={shown} onClose={() => setOpened(undefined)} />}
    </>
  );
}
