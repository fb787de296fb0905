// Stored amounts depend on these, so they are fixed here: `Intl` changes its own between versions.
const WHOLE_CURRENCIES =
  'AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PKR PYG RWF ' +
  'SLL SOS SYP UGX VND VUV XAF XOF XPF YER';
const THREE_DECIMAL_CURRENCIES = 'BHD JOD KWD LYD OMR TND';

/** How many decimals a currency has: 2 for USD, 0 for JPY, 3 for KWD. */
export function currencyDigits(currency: string): number {
  const code = currency.toUpperCase();
  if (WHOLE_CURRENCIES.includes(code)) return 0;
  return THREE_DECIMAL_CURRENCIES.includes(code) ? 3 : 2;
}

export function toMinorUnits(amount: number, currency: string): number {
  // Moving the exponent is exact where multiplying is not: 1.005 * 100 is 100.49999999999999.
  const [mantissa, exponent] = amount.toExponential().split('e');
  return Math.round(Number(`${mantissa}e${Number(exponent) + currencyDigits(currency)}`));
}

export const toMajorUnits = (minorUnits: number, currency: string) =>
  minorUnits / 10 ** currencyDigits(currency);
