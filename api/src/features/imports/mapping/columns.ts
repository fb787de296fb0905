import type { RentDuration } from '@terrace/contracts/rules/listings';
import { FileProblem } from '../problems.ts';
import { COLUMN_NAMES, compact, type Field, FIELDS, wordsOf } from './column-names.ts';
import { currenciesSpelled } from './currencies.ts';
import { takeAreaUnit, takePriceScale, takeRentPeriod } from './units.ts';

/** What a header says about its values, as in `sqft_lot` or `Monthly rent (EUR)`. */
interface Qualifiers {
  squareMetresPerUnit?: number;
  currencyMark?: string;
  powerOfTen?: number;
  period?: RentDuration | 'Weekly';
  language?: string;
}

export interface Column extends Qualifiers {
  index: number;
  name: string;
}

export type Columns = Partial<Record<Field, Column>>;

type Reading = Qualifiers & { rest: string };

function asMoney(name: string): Reading {
  const words = wordsOf(name).filter((word) => !['current', 'in'].includes(word));
  const marks = words.filter((word) => currenciesSpelled(word).length > 0);
  // In "Price (CA$)" the sign is only part of the mark.
  const sign = /(?<!\p{L})\p{L}{1,2}\$/u.exec(name)?.[0];
  if (sign && currenciesSpelled(sign).length > 0) {
    return { ...asMoney(name.replace(sign, '')), currencyMark: sign };
  }
  const scale = takePriceScale(words.filter((word) => !marks.includes(word)).join(''));
  const period = takeRentPeriod(scale.rest);
  return {
    rest: period.rest,
    currencyMark: marks.find((mark) => mark.length === 3) ?? marks[0],
    powerOfTen: scale.meaning,
    period: period.meaning,
  };
}

function asArea(name: string): Reading {
  const { rest, meaning } = takeAreaUnit(compact(name));
  // A column named only for its unit: homes are not measured in acres.
  const implied = meaning && (meaning > 1 ? 'plot' : 'size');
  return { rest: rest || implied || '', squareMetresPerUnit: meaning };
}

function asProse(name: string): Reading {
  const words = wordsOf(name);
  const language = words.length > 1 && words.at(-1)?.length === 2 ? words.pop() : undefined;
  return { rest: words.join(''), language };
}

const asCount = (name: string): Reading => ({
  rest: compact(name).replace(/^(count|total|(number|num|no|nr)(of)?)|(count|total)$/, ''),
});

const READERS: Partial<Record<Field, (name: string) => Reading>> = {
  price: asMoney,
  rent: asMoney,
  floor_area: asArea,
  plot_area: asArea,
  title: asProse,
  description: asProse,
  bedrooms: asCount,
  bathrooms: asCount,
  parking: asCount,
};

const MAX_NAME_LENGTH = 80;

function candidatesFor(field: Field, header: string[]) {
  return header.flatMap((name, index) => {
    if (name.length > MAX_NAME_LENGTH) return [];
    const { rest, ...qualifiers } = READERS[field]?.(name) ?? { rest: compact(name) };
    const rank = COLUMN_NAMES[field].indexOf(rest);
    const column: Column = { ...qualifiers, index, name };
    return rank < 0 ? [] : [{ column, rank }];
  });
}

export const countKnownColumns = (header: string[]) =>
  FIELDS.filter((field) => candidatesFor(field, header).length > 0).length;

function requireEssentials(columns: Columns, header: string[]) {
  const found = `The columns are: ${header.filter(Boolean).slice(0, 40).join(', ')}.`;
  if (!columns.price && !columns.rent) {
    throw new FileProblem(`No column holds the price. Name one "price" or "rent". ${found}`);
  }
  if (!columns.city && !(columns.latitude && columns.longitude)) {
    throw new FileProblem(
      `No column gives the place. Name one "city", or two "latitude" and "longitude". ${found}`,
    );
  }
}

/** Gives each field the column with the best name for it, preferring the site's language. */
export function recogniseColumns(header: string[], siteLanguage: string): Columns {
  const columns: Columns = {};
  const isForeign = ({ language }: Column) => Number(!siteLanguage.startsWith(language ?? ''));
  const isFree = ({ index }: Column) => Object.values(columns).every((c) => c.index !== index);

  for (const field of FIELDS) {
    const [best, ...others] = candidatesFor(field, header)
      .filter(({ column }) => isFree(column))
      .sort((a, b) => isForeign(a.column) - isForeign(b.column) || a.rank - b.rank)
      .map(({ column }) => column);
    if (!best) continue;
    if (others.some(({ name }) => name.toLowerCase() === best.name.toLowerCase())) {
      throw new FileProblem(`Two columns are named "${best.name}". Rename or remove one.`);
    }
    columns[field] = best;
  }
  requireEssentials(columns, header);
  return columns;
}

export function describeColumns(header: string[], columns: Columns) {
  const fieldAt = (index: number) => FIELDS.find((field) => columns[field]?.index === index);
  const described = header.map((column, index) => ({ column, field: fieldAt(index) }));
  return {
    recognised: described.flatMap(({ column, field }) => (field ? [{ column, field }] : [])),
    ignored: described.flatMap(({ column, field }) => (column && !field ? [column] : [])),
  };
}
