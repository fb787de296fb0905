const digitsByCurrency = new Map<string, number>();

/** How many decimals a currency has: 2 for USD, 0 for JPY, 3 for KWD. */
export function currencyDigits(currency: string): number {
  let digits = digitsByCurrency.get(currency);
  if (digits === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency });
    digits = format.resolvedOptions().maximumFractionDigits ?? 2;
    digitsByCurrency.set(currency, digits);
  }
  return digits;
}

export function toMinorUnits(amount: number, currency: string): number {
  // Moving the exponent is exact where multiplying is not: 1.005 * 100 is 100.49999999999999.
  const [mantissa, exponent] = amount.toExponential().split('e');
  return Math.round(Number(`${mantissa}e${Number(exponent) + currencyDigits(currency)}`));
}

export const toMajorUnits = (minorUnits: number, currency: string) =>
  minorUnits / 10 ** currencyDigits(currency);
