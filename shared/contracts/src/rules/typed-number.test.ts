import { expect, test } from 'vitest';
import { readTypedNumber, writeTypedNumber } from './typed-number.ts';

test.each([
  ['150.000', 'de', 2, 150_000],
  ['150.000', 'en', 2, 150_000],
  ['1,50,000', 'en-IN', 2, 150_000],
  ['1 234,5', 'fr', 2, 1234.5],
  ['2,5', 'en', 2, 2.5],
  ['١٥٠٬٠٠٠٫٥', 'ar', 2, 150_000.5],
  ['१,५०,०००', 'hi', 2, 150_000],
  ['1.250', 'en', 3, 1.25],
  ['1.250', 'de', 3, 1250],
  ['150k', 'en', 2, undefined],
  ['1.2.3', 'en', 2, undefined],
  ['', 'en', 2, undefined],
])('%s typed in %s with %i decimals is %s', (text, locale, decimals, value) => {
  expect(readTypedNumber(text, locale, decimals)).toBe(value);
});

test.each(['en', 'de', 'en-IN', 'ar', 'es'])(
  'a saved price reads back the same in %s',
  (locale) => {
    for (const [price, decimals] of [
      [150_000, 2],
      [0.5, 2],
      [25_000_000_000.99, 2],
      [1.234, 3],
      [1234, 3],
    ]) {
      expect(readTypedNumber(writeTypedNumber(price, locale, decimals), locale, decimals)).toBe(
        price,
      );
    }
  },
);
