export type DecimalMark = '.' | ',';

export const otherMark = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/** A number as it is written, with the text around it, such as a currency or a unit. */
export interface WrittenNumber {
  prefix: string;
  suffix: string;
  /** Its value under each decimal mark with which it makes sense. */
  values: Partial<Record<DecimalMark, number>>;
}

const PARTS = /^(\D*?)([+-]?[.,]?\d(?:[\d.,' ]*\d)?(?:e[+-]?\d+)?)(\D*|\s*(?:m|ft)2)$/i;

// Groups of two before the last one are how India writes 1,50,000.
const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}(([,' ]\d{3})+|(,\d\d)+,\d{3}))(\.\d+)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}([.' ]\d{3})+)(,\d+)?(e[+-]?\d+)?$/i,
};

function valueWith(mark: DecimalMark, digits: string) {
  if (!FORMS[mark].test(digits)) return undefined;
  // Nobody groups the digits before an exponent: 1.225e+006 has a decimal point.
  if (/e/i.test(digits) && digits.includes(otherMark(mark))) return undefined;
  const value = Number(
    digits.replaceAll(otherMark(mark), '').replace(/[' ]/g, '').replace(',', '.'),
  );
  return Number.isFinite(value) ? value : undefined;
}

const MAX_LENGTH = 60;

export function readWrittenNumber(text: string): WrittenNumber | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const plain = text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/(?<=\d)[.,]-+|^'|(?<=\p{L})\./gu, '');
  const [, prefix = '', digits, suffix = ''] = PARTS.exec(plain) ?? [];
  if (!digits) return undefined;
  const values = { '.': valueWith('.', digits), ',': valueWith(',', digits) };
  if (values['.'] === undefined && values[','] === undefined) return undefined;
  return { prefix: prefix.trim(), suffix: suffix.trim(), values };
}

/** The decimal mark that a number proves, as `2,5` and `1.200.000` do and `1.200` does not. */
export function markProvedBy({ values }: WrittenNumber): DecimalMark | undefined {
  if (values[','] === undefined) return '.';
  return values['.'] === undefined ? ',' : undefined;
}
