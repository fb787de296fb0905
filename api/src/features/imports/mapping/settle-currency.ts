import { FileProblem } from '../problems.ts';
import type { Columns } from './columns.ts';
import { currenciesSpelled } from './currencies.ts';
import type { ImportOptions } from './options.ts';

export class RateMissing extends FileProblem {}
export class CurrencyMissing extends FileProblem {}

/** The options, with the currency that the price's header names. Refuses one that has no rate. */
export function settleCurrency(options: ImportOptions, columns: Columns): ImportOptions {
  const { siteCurrency, rate } = options;
  const inHeader = currenciesSpelled((columns.price ?? columns.rent)?.currencyMark ?? '');
  const currency = options.currency ?? (inHeader.includes(siteCurrency) ? undefined : inHeader[0]);
  const isForeign = currency !== undefined && currency !== siteCurrency;
  if (isForeign && !rate) {
    throw new RateMissing(
      `The file is in ${currency} and the site in ${siteCurrency}. Give a rate: what 1 ${currency} is worth in ${siteCurrency}.`,
    );
  }
  if (!isForeign && rate && rate !== 1) {
    throw new CurrencyMissing(`Give the currency that the rate converts into ${siteCurrency}.`);
  }
  return { ...options, currency };
}
