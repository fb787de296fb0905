import { currencyDigits } from './money.ts';

/** A sum in a named currency, which need not be the site's any longer: `USD 19.99`. */
export function writtenAmount(amount: number, currency: string, locale: string) {
  const digits = currencyDigits(currency);
  return amount.toLocaleString(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'code',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
