import { calculateMortgage } from '@terrace/contracts/catalogue/mortgage';
import type { InputOf } from '@terrace/contracts/core/operation';
import { currencyDigits } from '@terrace/contracts/rules/money';
import { type CostDefaults, loanFor, type OwnTerms } from '@terrace/contracts/rules/monthly-cost';
import { type PageLoader, useFailureMessage, useQuery, useSearch, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader, Panel, Stack } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { Calculator } from 'lucide-react';
import { readSeo, useDescribedPage } from '../content/page-description.ts';
import { PackageGate } from '../details/package-gate.tsx';
import { useLabels } from '../labels/use-mortgage-labels.ts';
import { SearchForm } from '../search/search-form.tsx';
import { NumberField } from '../search/number-field.tsx';
import { withPlainNumbers } from '../search/typed-numbers.ts';
import styles from './mortgage.module.css';
import { useOwnTerms } from './own-terms.ts';
import { Payment } from './payment.tsx';
import { Schedule } from './schedule.tsx';

const FIELDS = ['loan_amount', 'down_payment', 'interest_rate', 'loan_term_years'] as const;
const USUAL_PRICE = 400_000;

/** An address with at most a price gets the site's terms. Once the form is sent, empty means empty. */
function termsOf(address: URLSearchParams, site: CostDefaults, own: OwnTerms = {}) {
  const search = withPlainNumbers(address);
  const isSent = FIELDS.slice(1).some((name) => search.has(name));
  if (isSent) return Object.fromEntries(FIELDS.map((name) => [name, search.get(name) ?? '']));
  const price = search.get('loan_amount') ?? String(USUAL_PRICE);
  const { down: ownDown, rate, years } = loanFor(Number(price), site, own);
  // Savings that cover the price would leave nothing to calculate.
  const down = ownDown < Number(price) ? ownDown : loanFor(Number(price), site, {}).down;
  return {
    loan_amount: price,
    down_payment: String(Math.round(down) || 0),
    interest_rate: String(rate),
    loan_term_years: String(years),
  };
}

// The text goes as it was typed, so that the API can say what is wrong with it.
const inputOf = (terms: ReturnType<typeof termsOf>) =>
  ({ ...terms, show_all_details: true }) as unknown as InputOf<typeof calculateMortgage>;

export const load: PageLoader = ({ read, search, settings }) =>
  Promise.all([read(calculateMortgage, inputOf(termsOf(search, settings))), readSeo(read)]);

export default function MortgagePage() {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const site = useSettings();
  const { currency_symbol: currency, currency_code: code } = site;
  const [own] = useOwnTerms();
  const terms = termsOf(useSearch(), site, own);
  const mortgage = useQuery(calculateMortgage, inputOf(terms));
  const heading = { title: label('mortgage.title'), description: label('mortgage.intro') };
  useDescribedPage('mortgage-calculator', heading);

  function field(name: (typeof FIELDS)[number], decimals = currencyDigits(code)) {
    const problem = mortgage.error?.details[name];
    return {
      name,
      label: label(`mortgage.${name}`),
      plain: terms[name],
      error: problem && failureMessage(problem),
      decimals,
    };
  }
  const years = mortgage.reply?.data.yearly_totals;
  return (
    <Page>
      <PageHeader {...heading} />
      <div className={styles.columns}>
        <Panel>
          <SearchForm path="/mortgage-calculator" keepScroll noValidate>
            <Stack>
              <NumberField {...field('loan_amount')} before={currency} />
              <NumberField {...field('down_payment')} before={currency} />
              <NumberField {...field('interest_rate', 3)} after="%" />
              <NumberField {...field('loan_term_years', 0)} />
              <Button type="submit" variant="primary">
                {label('mortgage.calculate')}
              </Button>
            </Stack>
          </SearchForm>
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
        (years.length > 0 ? (
          <Schedule years={years} />
        ) : (
          <PackageGate subject="schedule" isPrerendered={mortgage.isPrerendered} />
        ))}
    </Page>
  );
}
