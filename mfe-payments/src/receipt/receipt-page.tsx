import { getReceipt, type Receipt } from '@terrace/contracts/payments/transactions';
import { writtenAmount } from '@terrace/contracts/rules/written-amount';
import {
  type PageLoader,
  useFormat,
  useLanguage,
  usePageHead,
  useParams,
  useQuery,
} from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Page } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { Printer } from 'lucide-react';
import { idInAddress } from '../id-in-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import styles from './receipt.module.css';

export const load: PageLoader = async ({ read, params }) =>
  read(getReceipt, { payment_transaction_id: idInAddress(params) }, { fresh: true });

const Party = ({ heading, lines }: { heading: string; lines: string[] }) => (
  <section>
    <h2>{heading}</h2>
    {lines
      .flatMap((line) => line.split('\n'))
      .filter(Boolean)
      .map((line, index) => (
        <p key={index}>
          <bdi>{line}</bdi>
        </p>
      ))}
  </section>
);

function Charges({ receipt }: { receipt: Receipt }) {
  const label = useLabels();
  const format = useFormat();
  const { code } = useLanguage();
  // By the currency's code, since the site's symbol can change and a receipt cannot.
  const sum = (amount: number) => writtenAmount(amount, receipt.currency, code);
  const rate = (receipt.tax_rate / 100).toLocaleString(code, {
    style: 'percent',
    maximumFractionDigits: 3,
  });
  return (
    <table className={styles.charges}>
      <thead>
        <tr>
          <th scope="col">{label('receipt.item')}</th>
          <th scope="col">{label('bank.amount')}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">
            <bdi>{receipt.package.name}</bdi> · {format.duration(receipt.package.duration)}
          </th>
          <td>{sum(receipt.net_amount)}</td>
        </tr>
        {receipt.tax_rate > 0 && (
          <tr>
            <th scope="row">
              <bdi>{receipt.tax_name || label('receipt.tax')}</bdi> · <bdi>{rate}</bdi>
            </th>
            <td>{sum(receipt.tax_amount)}</td>
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{label('receipt.total')}</th>
          <td>{sum(receipt.amount)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function Sheet({ receipt }: { receipt: Receipt }) {
  const label = useLabels();
  const format = useFormat();
  const words = useTransactionWords();
  const { seller, buyer, payment_gateway } = receipt;
  const facts = {
    [label('receipt.number')]: receipt.number,
    // In UTC, so that every reader sees the same day.
    [label('receipt.date')]: format.date(receipt.issued_at, { dateStyle: 'long', timeZone: 'UTC' }),
    [label('receipt.method')]: words.method({ payment_gateway, payment_type: 'bank transfer' }),
    [label('payment.reference')]: receipt.reference,
    ...(seller.tax_number && { [label('receipt.taxNumber')]: seller.tax_number }),
  };
  return (
    <article className={styles.sheet}>
      <header>
        <h1>{label('receipt.title')}</h1>
        <Button icon={Printer} className={styles.print} onClick={() => print()}>
          {label('receipt.print')}
        </Button>
      </header>
      {receipt.is_test && <Notice tone="warning">{label('payment.test')}</Notice>}
      <dl className={styles.facts}>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.parties}>
        <Party heading={label('receipt.seller')} lines={[seller.name, seller.address]} />
        <Party heading={label('receipt.buyer')} lines={[buyer.name, buyer.address, buyer.email]} />
      </div>
      <Charges receipt={receipt} />
    </article>
  );
}

export default function ReceiptPage() {
  const label = useLabels();
  const words = useTransactionWords();
  const receipt = useQuery(getReceipt, { payment_transaction_id: Number(useParams().id) });
  usePageHead({ title: `${label('receipt.title')} ${receipt.reply?.data.number ?? ''}`.trim() });
  return (
    <Page width="medium">
      <QueryState query={receipt}>
        {({ data, refunded_amount: refunded }) => (
          <>
            <Sheet receipt={data} />
            {refunded > 0 && (
              <Notice tone="neutral">
                {label('receipt.refunded', { amount: words.sum(refunded, data.currency) })}
              </Notice>
            )}
          </>
        )}
      </QueryState>
    </Page>
  );
}
