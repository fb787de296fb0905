import { getPayment, type Payment } from '@terrace/contracts/payments/checkout';
import { type PageLoader, useFormat, usePageHead, useParams, useQuery } from '@terrace/sdk';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { usePageStage } from '@terrace/ui/use-page-stage';
import { useTerm } from '@terrace/ui/use-term';
import { EarlierNotice } from '../checkout/earlier-notice.tsx';
import { idInAddress } from '../id-in-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { StatusBadge } from '../transactions/status-badge.tsx';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import { usePaymentNews } from '../use-payment-news.ts';
import { BankTransfer } from './bank-transfer.tsx';
import { CancelButton } from './cancel-button.tsx';
import { Outcome } from './outcome.tsx';
import styles from './payment.module.css';
import { StripeForm } from './stripe-form.tsx';
import { usePaymentProgress } from './use-payment-progress.ts';

export const load: PageLoader = async ({ read, params }) =>
  read(getPayment, { id: idInAddress(params) }, { fresh: true });

function NextStep({ payment, hasReturned, onSent }: ReturnType<typeof usePaymentProgress>) {
  const { status, payment_type, client_secret, is_processing } = payment;
  const needsReceipt =
    payment_type === 'bank transfer' && (status === 'pending' || status === 'rejected');
  const needsCard = Boolean(client_secret) && !is_processing;
  usePageStage(needsReceipt || needsCard);
  if (needsReceipt) return <BankTransfer payment={payment} />;
  if (needsCard) return <StripeForm payment={payment} onSent={onSent} />;
  return <Outcome payment={payment} hasReturned={hasReturned} />;
}

function PaymentView({ known }: { known: Payment }) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useTransactionWords();
  const progress = usePaymentProgress(known);
  const { payment } = progress;
  const { status, earlier, is_processing } = payment;
  const canCancel = (status === 'pending' && !is_processing) || status === 'rejected';
  const canPay =
    canCancel || (status === 'failed' && Boolean(payment.client_secret || payment.checkout_url));

  return (
    <>
      <Panel>
        <div className={styles.summary}>
          <strong>
            <bdi>{term(payment.package.name)}</bdi>
          </strong>
          <strong>{words.sum(payment.amount, payment.currency)}</strong>
          <span>
            {format.duration(payment.package.duration)} · {words.method(payment)}
          </span>
          <StatusBadge of={payment} />
        </div>
        {payment.is_test && <Notice tone="neutral">{label('payment.test')}</Notice>}
        {canPay && earlier && <EarlierNotice earlier={earlier} />}
        <NextStep {...progress} />
      </Panel>
      {canCancel && <CancelButton payment={payment} />}
    </>
  );
}

export default function PaymentPage() {
  const label = useLabels();
  const payment = useQuery(getPayment, { id: Number(useParams().id) });
  usePageHead({ title: label('payment.title') });
  usePaymentNews();
  return (
    <Page width="medium" className={styles.page}>
      <PageHeader title={label('payment.title')} />
      <QueryState query={payment}>
        {({ data }) => <PaymentView key={data.id} known={data} />}
      </QueryState>
    </Page>
  );
}
