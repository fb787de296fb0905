import type { FileColumn } from '@terrace/contracts/imports/imports';
import { IMPORT_FIELDS, type ImportField } from '@terrace/contracts/rules/imports';
import type { RentDuration } from '@terrace/contracts/rules/listings';
import { FileProblem } from '../problems.ts';
import { COLUMN_NAMES, compact, wordsOf } from './column-names.ts';
import { currenciesSpelled } from './currencies.ts';
import type { ImportOptions } from './options.ts';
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
  /** Photos can fill several columns. These are all of them, in order. */
  indexes?: number[];
}

export type Columns = Partial<Record<ImportField, Column>>;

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

const asPhotos = (name: string): Reading => ({
  rest: compact(name).replace(/\d+|(url|link|file(name)?)s?/g, ''),
});

const READERS: Partial<Record<ImportField, (name: string) => Reading>> = {
  price: asMoney,
  rent: asMoney,
  floor_area: asArea,
  plot_area: asArea,
  title: asProse,
  description: asProse,
  bedrooms: asCount,
  bathrooms: asCount,
  parking: asCount,
  photos: asPhotos,
};

const MAX_NAME_LENGTH = 80;

function candidatesFor(field: ImportField, header: string[]) {
  return header.flatMap((name, index) => {
    if (name.length > MAX_NAME_LENGTH) return [];
    const { rest, ...qualifiers } = READERS[field]?.(name) ?? { rest: compact(name) };
    const rank = COLUMN_NAMES[field].indexOf(rest);
    const column: Column = { ...qualifiers, index, name };
    return rank < 0 ? [] : [{ column, rank }];
  });
}

export const countKnownColumns = (header: string[]) =>
  IMPORT_FIELDS.filter((field) => candidatesFor(field, header).length > 0).length;

export function requireEssentials(columns: Columns, header: string[]) {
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

/** The columns that somebody has assigned by name. Their headers still give units and currencies. */
function chosenColumns(header: string[], mapping: NonNullable<ImportOptions['mapping']>) {
  return mapping.map(({ column: name, field }) => {
    const index = header.includes(name)
      ? header.indexOf(name)
      : header.findIndex((other) => compact(other) === compact(name));
    if (index < 0) throw new FileProblem(`The file has no column named "${name}".`);
    const column: Column = { ...(field && READERS[field]?.(name)), index, name };
    return { field, column };
  });
}

/** Gives each field its chosen column, or else the best named, preferring the site's language. */
export function recogniseColumns(
  header: string[],
  { siteLanguage, mapping = [] }: Pick<ImportOptions, 'siteLanguage' | 'mapping'>,
): Columns {
  const columns: Columns = {};
  const chosen = chosenColumns(header, mapping);
  const taken = new Set(chosen.map(({ column }) => column.index));
  const isForeign = ({ language }: Column) => Number(!siteLanguage.startsWith(language ?? ''));

  for (const field of IMPORT_FIELDS) {
    const own = chosen.filter((choice) => choice.field === field).map(({ column }) => column);
    const guesses = candidatesFor(field, header)
      .filter(({ column }) => !taken.has(column.index))
      .sort((a, b) => isForeign(a.column) - isForeign(b.column) || a.rank - b.rank)
      .map(({ column }) => column);
    const [best, ...others] = own.length > 0 ? own : guesses;
    if (!best) continue;
    if (field === 'photos')
      best.indexes = [best, ...others].map(({ index }) => index).sort((a, b) => a - b);
    else if (own.length > 1) {
      const names = own.map(({ name }) => `"${name}"`).join(' and ');
      throw new FileProblem(`The columns ${names} are both read as ${field}. Choose one.`);
    } else if (others.some(({ name }) => name.toLowerCase() === best.name.toLowerCase())) {
      throw new FileProblem(`Two columns are named "${best.name}". Rename or remove one.`);
    }
    columns[field] = best;
    taken.add(best.index);
  }
  return columns;
}

const EXAMPLE_LENGTH = 60;

export function describeColumns(
  header: string[],
  columns: Columns,
  examples: string[],
): FileColumn[] {
  const holds = (column: Column | undefined, index: number) =>
    (column?.indexes ?? [column?.index]).includes(index);
  return header
    .map((name, index) => ({
      name,
      example: (examples[index] ?? '').slice(0, EXAMPLE_LENGTH).toWellFormed(),
      field: IMPORT_FIELDS.find((field) => holds(columns[field], index)) ?? null,
    }))
    .filter(({ name }) => name);
}
