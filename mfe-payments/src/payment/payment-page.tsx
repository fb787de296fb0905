import { abandonPayment, getPayment, type Payment } from '@terrace/contracts/payments/checkout';
import { STATUS_TONES } from '@terrace/contracts/rules/payments';
import {
  type PageLoader,
  useCall,
  useFormat,
  usePageHead,
  useParams,
  useQuery,
} from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Button } from '@terrace/ui/button';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { usePageStage } from '@terrace/ui/use-page-stage';
import { idInAddress } from '../id-in-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import { usePaymentNews } from '../use-payment-news.ts';
import { BankTransfer } from './bank-transfer.tsx';
import { Outcome } from './outcome.tsx';
import styles from './payment.module.css';
import { StripeForm } from './stripe-form.tsx';
import { usePaymentProgress } from './use-payment-progress.ts';

export const load: PageLoader = async ({ read, params }) =>
  read(getPayment, { id: idInAddress(params) }, { fresh: true });

function NextStep({ payment }: { payment: Payment }) {
  const { hasReturned } = usePaymentProgress(payment);
  const { status, payment_type, client_secret, is_processing } = payment;
  const needsReceipt =
    payment_type === 'bank transfer' && (status === 'pending' || status === 'rejected');
  const needsCard = Boolean(client_secret) && !is_processing;
  usePageStage(needsReceipt || needsCard);
  if (needsReceipt) return <BankTransfer payment={payment} />;
  if (needsCard) return <StripeForm payment={payment} />;
  return <Outcome payment={payment} hasReturned={hasReturned} />;
}

function PaymentView({ payment }: { payment: Payment }) {
  const label = useLabels();
  const format = useFormat();
  const words = useTransactionWords();
  const call = useCall();
  const { id, status } = payment;
  const canCancel = (status === 'pending' && !payment.is_processing) || status === 'rejected';
  const cancel = () =>
    void call(abandonPayment, { payment_transaction_id: id }, { toastErrors: true }).catch(
      () => {},
    );

  return (
    <>
      <Panel>
        <div className={styles.summary}>
          <strong>
            <bdi>{payment.package.name}</bdi>
          </strong>
          <strong>{words.sum(payment.amount, payment.currency)}</strong>
          <span>
            {format.duration(payment.package.duration)} · {words.method(payment)}
          </span>
          <Badge tone={STATUS_TONES[status]}>{label(`paymentStatus.${status}`)}</Badge>
        </div>
        {payment.is_test && <Notice tone="neutral">{label('payment.test')}</Notice>}
        <NextStep payment={payment} />
      </Panel>
      {canCancel && (
        <Button variant="quiet" className={styles.cancel} onClick={cancel}>
          {label('payment.cancel')}
        </Button>
      )}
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
        {({ data }) => <PaymentView key={data.id} payment={data} />}
      </QueryState>
    </Page>
  );
}
