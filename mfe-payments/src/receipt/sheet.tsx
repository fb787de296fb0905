import type { CreditNote } from '@terrace/contracts/payments/invoices';
import type { Receipt } from '@terrace/contracts/payments/transactions';
import { writtenAmount } from '@terrace/contracts/rules/written-amount';
import { useFormat, useLanguage } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Facts } from '@terrace/ui/facts';
import { Notice } from '@terrace/ui/notice';
import { useTerm } from '@terrace/ui/use-term';
import { Printer } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import styles from './receipt.module.css';

interface SheetProps {
  receipt: Receipt;
  /** Makes it this credit note of the receipt. */
  note?: CreditNote;
}

/** On the reader's day, as in their history. The time and zone make it the same moment for all. */
const MOMENT = {
  year: 'numeric',
  month: 'long',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

const Party = ({ heading, lines }: { heading: string; lines: (string | undefined)[] }) => (
  <section>
    <h2>{heading}</h2>
    {lines
      .flatMap((line) => line?.split('\n') ?? [])
      .filter(Boolean)
      .map((line, index) => (
        <p key={index}>
          <bdi>{line}</bdi>
        </p>
      ))}
  </section>
);

function Charges({ receipt, note }: SheetProps) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const { code } = useLanguage();
  // By the currency's code, since the site's symbol can change and a receipt cannot.
  const sum = (amount: number) => writtenAmount(amount, receipt.currency, code);
  const { net_amount, tax_amount, amount: total } = note ?? receipt;
  const { period, coupon } = receipt;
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
            <bdi>{term(receipt.package.name)}</bdi> ·{' '}
            {period
              ? label('subscription.period', {
                  start: format.date(period.start),
                  end: format.date(period.end),
                })
              : format.duration(receipt.package.duration)}
            {coupon && !note && (
              <small>
                {label('receipt.coupon', { code: coupon.code, discount: sum(coupon.discount) })}
              </small>
            )}
          </th>
          <td>{sum(net_amount)}</td>
        </tr>
        {receipt.tax_rate > 0 && (
          <tr>
            <th scope="row">
              <bdi>{receipt.tax_name || label('receipt.tax')}</bdi> · <bdi>{rate}</bdi>
            </th>
            <td>{sum(tax_amount)}</td>
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{label(note ? 'credit.total' : 'receipt.total')}</th>
          <td>{sum(total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

export function Sheet({ receipt, note }: SheetProps) {
  const label = useLabels();
  const format = useFormat();
  const words = useTransactionWords();
  const { code } = useLanguage();
  const { seller, buyer, payment_gateway } = receipt;
  const countryOf = ({ country }: { country?: string }) =>
    country && new Intl.DisplayNames(code, { type: 'region' }).of(country);
  // What a business needs is an invoice, and a receipt in its name is one.
  const kind = buyer.company ? 'invoice' : 'receipt';
  const facts = {
    ...(note && {
      [label('credit.number')]: note.number,
      [label('credit.date')]: format.date(note.issued_at, MOMENT),
    }),
    [label(`${kind}.number`)]: receipt.number,
    [label('receipt.date')]: format.date(receipt.issued_at, MOMENT),
    [label('receipt.method')]: words.method({ payment_gateway, payment_type: 'bank transfer' }),
    [label('payment.reference')]: receipt.reference,
    [label('receipt.taxNumber')]: seller.tax_number,
    [label('receipt.buyerTaxNumber')]: buyer.tax_number,
  };
  return (
    <article className={styles.sheet}>
      <header>
        <h1>{label(note ? 'credit.title' : `${kind}.title`)}</h1>
        <Button icon={Printer} className={styles.print} onClick={() => print()}>
          {label('receipt.print')}
        </Button>
      </header>
      {receipt.is_test && <Notice tone="warning">{label('payment.test')}</Notice>}
      <Facts facts={Object.entries(facts)} size="medium" />
      <div className={styles.parties}>
        <Party
          heading={label('receipt.seller')}
          lines={[seller.name, seller.address, countryOf(seller)]}
        />
        <Party
          heading={label('receipt.buyer')}
          lines={[buyer.company, buyer.name, buyer.address, countryOf(buyer), buyer.email]}
        />
      </div>
      <Charges receipt={receipt} note={note} />
      {receipt.is_reverse_charge && <p>{label('receipt.reverseCharge')}</p>}
    </article>
  );
}
