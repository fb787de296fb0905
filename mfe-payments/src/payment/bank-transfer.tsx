import { type Payment, uploadBankReceipt } from '@terrace/contracts/payments/checkout';
import { BANK_RECEIPT_MAX_MB, BANK_RECEIPT_TYPES } from '@terrace/contracts/rules/payments';
import { HEIC_ENDINGS } from '@terrace/contracts/rules/photos';
import { toast, useCall, useFormat, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { SectionHeader } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useTerm } from '@terrace/ui/use-term';
import { Copy } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import styles from './payment.module.css';

function Detail({
  title,
  value,
  copied = value,
}: {
  title: string;
  value: string;
  copied?: string;
}) {
  const label = useLabels();
  async function copy() {
    try {
      await navigator.clipboard.writeText(copied);
      toast.success(label('bank.copied'));
    } catch {
      toast.error(label('bank.notCopied'));
    }
  }
  return (
    <div>
      <dt>
        <bdi>{title}</bdi>
      </dt>
      <dd>
        <bdi>{value}</bdi>
        <Button
          variant="quiet"
          size="small"
          icon={Copy}
          iconOnly
          aria-label={label('bank.copy', { name: title })}
          onClick={() => void copy()}
        />
      </dd>
    </div>
  );
}

function ReceiptForm({ payment }: { payment: Payment }) {
  const label = useLabels();
  const call = useCall();
  const limit = { size: BANK_RECEIPT_MAX_MB };

  function validate(values: FormValues) {
    const [file] = values.files('file');
    if (!file) return { file: label('bank.chooseFile') };
    return file.size > BANK_RECEIPT_MAX_MB * 2 ** 20 ? { file: label('bank.tooLarge', limit) } : {};
  }
  async function send(values: FormValues) {
    const [file] = values.files('file');
    if (file) await call(uploadBankReceipt, { payment_transaction_id: payment.id, file });
  }

  return (
    <Form onSubmit={send} validate={validate}>
      <TextField
        name="file"
        type="file"
        accept={[...BANK_RECEIPT_TYPES, ...HEIC_ENDINGS].join()}
        label={label('bank.receipt')}
        hint={label('bank.receiptHint', limit)}
      />
      <SubmitButton>{label('bank.send')}</SubmitButton>
    </Form>
  );
}

export function BankTransfer({ payment }: { payment: Payment }) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useTransactionWords();
  const { bank_details } = useSettings();
  const { amount, currency, expires_at, reject_reason } = payment;
  return (
    <>
      {reject_reason && (
        <Notice tone="danger">
          <strong>{label('bank.rejected')}</strong>
          <p dir="auto">{reject_reason}</p>
        </Notice>
      )}
      <SectionHeader title={label('bank.transfer')} description={label('bank.transferHint')} />
      <dl className={styles.details}>
        {bank_details.map(({ title, value }, index) => (
          <Detail key={index} title={term(title)} value={value} />
        ))}
        <Detail
          title={label('bank.amount')}
          value={words.sum(amount, currency)}
          copied={String(amount)}
        />
        <Detail title={label('payment.reference')} value={payment.reference} />
      </dl>
      <SectionHeader
        title={label('bank.upload')}
        description={expires_at && label('bank.deadline', { date: format.date(expires_at) })}
      />
      <ReceiptForm payment={payment} />
    </>
  );
}
