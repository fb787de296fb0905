import type { RentDuration } from '@terrace/contracts/rules/listings';
import { money } from '@terrace/contracts/core/fields';
import { currencyDigits, toMinorUnits } from '@terrace/contracts/rules/money';
import { compact } from './column-names.ts';
import { currenciesSpelled } from './currencies.ts';
import type { WrittenNumber } from '@terrace/contracts/rules/written-number';
import type { ImportOptions } from './options.ts';
import type { RowValues } from './row-values.ts';
import { takeRentPeriod } from './units.ts';

type PriceField = 'price' | 'rent';

export interface Price {
  field: PriceField;
  /** As the file has it, before any conversion. */
  amount: number;
  currency: string;
  period?: RentDuration | 'Weekly';
}

/** Tells the currency from the period in the text around a price, as in `€900 per month`. */
function splitSurroundings({ prefix, suffix }: WrittenNumber) {
  const words = `${prefix} ${suffix}`.split(/[\s/]+/).filter(Boolean);
  const marks = words.filter((word) => currenciesSpelled(word).length > 0);
  const others = words.filter((word) => !marks.includes(word)).join(' ');
  const { rest, meaning: period } = takeRentPeriod(compact(others));
  return { marks, period, isUnderstood: !others || (period !== undefined && !rest) };
}

function findCurrency(row: RowValues, field: PriceField, marks: string[], options: ImportOptions) {
  const named = row.text('currency');
  if (named && currenciesSpelled(named).length === 0) {
    throw row.problem('currency', 'This is not a currency. Use a code such as USD or EUR.');
  }
  const own = [named, ...marks].filter(Boolean);
  const headerMark = row.columns[field]?.currencyMark;
  const [first, ...others] = [...own, ...(headerMark ? [headerMark] : [])].map(currenciesSpelled);
  if (!first) return options.currency ?? options.siteCurrency;

  const possible = first.filter((code) => others.every((codes) => codes.includes(code)));
  const expected = [options.currency, options.siteCurrency];
  const currency = expected.find((code) => code && possible.includes(code)) ?? possible[0];
  if (!currency) {
    throw row.problem(
      field,
      'The price, its header and the currency column name different currencies.',
    );
  }
  return currency;
}

/** Undefined when the cell is blank or zero, which is how files say "not for rent". */
export function readPrice(
  row: RowValues,
  field: PriceField,
  options: ImportOptions,
): Price | undefined {
  const written = row.written(field);
  if (!written) return undefined;
  const { marks, period, isUnderstood } = splitSurroundings(written);
  if (!isUnderstood) throw row.notANumber(field);

  const column = row.columns[field];
  const powerOfTen = column?.powerOfTen ?? 0;
  const currency = findCurrency(row, field, marks, options);
  // Nobody writes $250,000 or 250.000 € to mean three decimals.
  const isWhole = marks.length > 0 && currencyDigits(currency) < 3 && powerOfTen <= 0;
  const value = row.settle(field, written, { isWhole });
  if (value < 0) throw row.problem(field, 'A price cannot be negative.');
  if (value === 0) return undefined;

  const amount = powerOfTen < 0 ? value / 10 ** -powerOfTen : value * 10 ** powerOfTen;
  return { field, amount, currency, period: period ?? column?.period };
}

/** In minor units of the site's currency. */
export function convertPrice(row: RowValues, price: Price, options: ImportOptions): number {
  const { field, amount, currency } = price;
  const { siteCurrency } = options;
  const givenRate = currency === options.currency ? options.rate : undefined;
  const rate = currency === siteCurrency ? 1 : givenRate;
  if (!rate) {
    throw row.problem(
      field,
      `This price is in ${currency} and the site's are in ${siteCurrency}. ` +
        `Import it with the currency ${currency} and a rate.`,
    );
  }
  if (!money.safeParse(amount * rate).success) throw row.problem(field, 'This price is too large.');
  const minorUnits = toMinorUnits(amount * rate, siteCurrency);
  if (minorUnits === 0) throw row.problem(field, `This price rounds to 0 ${siteCurrency}.`);
  return minorUnits;
}
