const regions = new Intl.DisplayNames('en', { type: 'region' });

const CODES_BY_ALIAS = new Map([
  ['USA', 'US'],
  ['UNITED STATES OF AMERICA', 'US'],
  ['UAE', 'AE'],
]);

/** Spells out a country code. Anything else is taken to be a name already. */
export function countryName(text: string): string {
  const upper = text.toUpperCase().replaceAll('.', '');
  const code = CODES_BY_ALIAS.get(upper) ?? upper;
  return /^[A-Z]{2}$/.test(code) ? (regions.of(code) ?? text) : text;
}
