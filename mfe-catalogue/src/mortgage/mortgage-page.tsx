import { calculateMortgage } from '@terrace/contracts/catalogue/mortgage';
import type { InputOf } from '@terrace/contracts/core/operation';
import { type PageLoader, useFailureMessage, useQuery, useSearch, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { TextField } from '@terrace/ui/field';
import { Page, PageHeader, Panel, Stack } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { Calculator } from 'lucide-react';
import { readSeo, useDescribedPage } from '../content/page-description.ts';
import { PackageGate } from '../details/package-gate.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { AddressForm } from '../search/address-form.tsx';
import { numberText } from '../search/search-address.ts';
import styles from './mortgage.module.css';
import { Payment } from './payment.tsx';
import { Schedule } from './schedule.tsx';

const FIELDS = ['loan_amount', 'down_payment', 'interest_rate', 'loan_term_years'] as const;
const USUAL = { price: 400_000, downShare: 0.2, rate: '6', years: '30' };

/** An address with at most a price gets usual terms. Once the form is sent, empty means empty. */
function termsOf(search: URLSearchParams) {
  const isSent = FIELDS.slice(1).some((name) => search.has(name));
  if (isSent) return Object.fromEntries(FIELDS.map((name) => [name, search.get(name) ?? '']));
  const price = search.get('loan_amount') ?? String(USUAL.price);
  const down = String(Math.round(Number(price) * USUAL.downShare) || 0);
  return {
    loan_amount: price,
    down_payment: down,
    interest_rate: USUAL.rate,
    loan_term_years: USUAL.years,
  };
}

// The text goes as it was typed, so that the API can say what is wrong with it.
const inputOf = (search: URLSearchParams) =>
  ({ ...termsOf(search), show_all_details: true }) as unknown as InputOf<typeof calculateMortgage>;

export const load: PageLoader = ({ read, search }) =>
  Promise.all([read(calculateMortgage, inputOf(search)), readSeo(read)]);

export default function MortgagePage() {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const { currency_symbol: currency } = useSettings();
  const search = useSearch();
  const terms = termsOf(search);
  const mortgage = useQuery(calculateMortgage, inputOf(search));
  const heading = { title: label('mortgage.title'), description: label('mortgage.intro') };
  useDescribedPage('mortgage-calculator', heading);

  function field(name: (typeof FIELDS)[number]) {
    const problem = mortgage.error?.details[name];
    return {
      name,
      label: label(`mortgage.${name}`),
      defaultValue: numberText(terms[name]),
      error: problem && failureMessage(problem),
      type: 'number',
      step: 'any',
    };
  }
  const years = mortgage.reply?.data.yearly_totals;
  return (
    <Page>
      <PageHeader {...heading} />
      <div className={styles.columns}>
        <Panel>
          <AddressForm path="/mortgage-calculator" keepScroll noValidate>
            <Stack>
              <TextField {...field('loan_amount')} before={currency} />
              <TextField {...field('down_payment')} before={currency} />
              <TextField {...field('interest_rate')} after="%" />
              <TextField {...field('loan_term_years')} />
              <Button type="submit" variant="primary">
                {label('mortgage.calculate')}
              </Button>
            </Stack>
          </AddressForm>
        </Panel>
        <Panel aria-live="polite" className={styles.result}>
          {mortgage.error?.status === 400 ? (
            <EmptyState icon={Calculator} title={label('mortgage.invalid')} />
          ) : (
            <QueryState query={mortgage}>
              {({ data }) => <Payment totals={data.main_total} />}
            </QueryState>
          )}
        </Panel>
      </div>
      {years &&
        (years.length > 0 ? <Schedule years={years} /> : <PackageGate subject="schedule" />)}
    </Page>
  );
}
