const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const ALIASES = { USA: 'US', 'United States of America': 'US', UAE: 'AE' };

const keyOf = (text: string) => text.normalize('NFKD').toLowerCase().replace(/\P{L}/gu, '');

const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const spellings = codes.flatMap((code): [string, string][] => [
  [code, code],
  [regions.of(code) ?? code, code],
]);
const NAMES = new Map(
  [...spellings, ...Object.entries(ALIASES)].map(([text, code]) => [keyOf(text), regions.of(code)]),
);

/** One spelling per country, from its code or English name. Anything else is left as it is. */
export const countryName = (text: string): string => NAMES.get(keyOf(text)) ?? text;
