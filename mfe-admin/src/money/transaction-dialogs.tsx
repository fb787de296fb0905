import {
  type BookEntry,
  lookUpTransaction,
  refundTransaction,
} from '@terrace/contracts/payments/books';
import { toMajorUnits, toMinorUnits } from '@terrace/contracts/rules/money';
import { STATUS_TONES } from '@terrace/contracts/rules/payments';
import { toast, useCall, useRefresh } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Button } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { Row, Stack } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { RefreshCw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { FormDialog } from '../kit/form-dialog.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { EntryFacts } from './entry-facts.tsx';
import { useEntryWords } from './use-entry-words.ts';

interface EntryProps {
  entry: BookEntry;
  onClose: () => void;
}

export function EntryStatus({ entry: { status, is_test, failure } }: { entry: BookEntry }) {
  const label = useLabels();
  return (
    <Row gap={1}>
      <Badge tone={STATUS_TONES[status]}>
        {label(failure === 'wrong_amount' ? 'books.wrongAmount' : `books.status.${status}`)}
      </Badge>
      {is_test && <Badge>{label('gateways.sandbox')}</Badge>}
    </Row>
  );
}

function RefundDialog({ entry, onClose }: EntryProps) {
  const label = useLabels();
  const words = useEntryWords();
  const call = useCall();
  const refresh = useRefresh();
  // As it was when the dialog opened: sending the form twice must not refund twice.
  const [{ id, amount, refunded_amount, currency }] = useState(entry);
  const leftMinor = toMinorUnits(amount, currency) - toMinorUnits(refunded_amount, currency);
  const left = toMajorUnits(leftMinor, currency);

  const refund = (values: FormValues) =>
    call(refundTransaction, { id, refunded_amount, amount: values.number('amount') }).finally(() =>
      refresh('transactions'),
    );
  return (
    <FormDialog
      title={label('refund.title', { name: words.buyer(entry) })}
      submit={label(entry.payment_gateway ? 'refund.make' : 'refund.record')}
      done={label('books.status.refunded')}
      isDangerous
      onSubmit={refund}
      onClose={onClose}
    >
      {!entry.payment_gateway && <Notice tone="warning">{label('refund.byHand')}</Notice>}
      <TextField
        name="amount"
        type="number"
        step="any"
        min={0}
        required
        label={label('books.amount')}
        hint={label('refund.hint', { amount: words.sum(left, currency) })}
        after={currency}
        defaultValue={left}
      />
    </FormDialog>
  );
}

export function TransactionDialog({ entry, onClose }: EntryProps) {
  const label = useLabels();
  const words = useEntryWords();
  const call = useCall();
  const [isRefunding, setRefunding] = useState(false);
  const [isAsking, setAsking] = useState(false);
  if (isRefunding) return <RefundDialog entry={entry} onClose={onClose} />;

  function lookUp() {
    setAsking(true);
    void call(lookUpTransaction, { id: entry.id }, { toastErrors: true })
      .then(
        () => toast.success(label('books.lookedUp')),
        () => {},
      )
      .finally(() => setAsking(false));
  }
  return (
    <Dialog title={label('books.one', { reference: entry.reference })} onClose={onClose}>
      <Stack>
        <EntryStatus entry={entry} />
        <EntryFacts entry={entry} />
        <Row>
          {entry.gateway_id && (
            <Button icon={RefreshCw} busy={isAsking} onClick={lookUp}>
              {label('books.lookUp', { provider: words.method(entry) })}
            </Button>
          )}
          {entry.status === 'success' && entry.amount > 0 && (
            <Button icon={Undo2} onClick={() => setRefunding(true)}>
              {label('refund.make')}
            </Button>
          )}
        </Row>
      </Stack>
    </Dialog>
  );
}
