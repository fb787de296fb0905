import { SQUARE_METRES_PER } from '@terrace/contracts/rules/units';
import { compact } from './column-names.ts';
import type { ImportOptions } from './options.ts';
import type { RowValues } from './row-values.ts';
import { takeAreaUnit } from './units.ts';

/** The codes of the parameters that a file can fill. */
export const FACTS = [
  'bedrooms',
  'bathrooms',
  'parking',
  'floor_area',
  'plot_area',
  'year_built',
] as const;

/** Areas are in square metres. */
export type Facts = Partial<Record<(typeof FACTS)[number], number>>;

const MAX_COUNT = 999;
const COUNT_SUFFIX = /^(|(bed|bath)(room)?s?|bd|br|ba|spaces?)$/;

function readCount(row: RowValues, field: 'bedrooms' | 'bathrooms' | 'parking') {
  const text = compact(row.text(field));
  if (field === 'bedrooms' && text === 'studio') return 0;
  // A parking column often says whether or what kind, rather than how many.
  if (field === 'parking' && !/^\d+$/.test(text)) return undefined;
  const written = row.written(field);
  if (!written) return undefined;
  if (written.prefix || !COUNT_SUFFIX.test(compact(written.suffix))) throw row.notANumber(field);

  const count = Math.min(written.values['.'] ?? Infinity, written.values[','] ?? Infinity);
  if (count < 0 || count > MAX_COUNT) throw row.problem(field, `Must be from 0 to ${MAX_COUNT}.`);
  return count;
}

function readArea(row: RowValues, field: 'floor_area' | 'plot_area', options: ImportOptions) {
  // "Area" is also what people call a neighbourhood.
  if (compact(row.columns[field]?.name ?? '') === 'area' && !/\d/.test(row.text(field))) {
    return undefined;
  }
  const written = row.written(field);
  if (!written) return undefined;
  const { rest, meaning: ownUnit } = takeAreaUnit(compact(written.suffix));
  if (written.prefix || rest) {
    throw row.problem(field, 'Write the area as a number, with m2, sqft, acres or no unit.');
  }
  const area = row.settle(field, written);
  if (area < 0) throw row.problem(field, 'An area cannot be negative.');

  const unit =
    ownUnit ?? row.columns[field]?.squareMetresPerUnit ?? SQUARE_METRES_PER[options.siteAreaUnit];
  // Four decimals give back the same whole number of square feet.
  return Number((area * unit).toFixed(4)) || undefined;
}

const YEARS_AHEAD = 10;

function readYear(row: RowValues) {
  const written = row.written('year_built');
  if (!written) return undefined;
  const year = row.settle('year_built', written, { isWhole: true });
  if (year === 0) return undefined;
  if (!Number.isInteger(year) || year < 1000 || year > new Date().getFullYear() + YEARS_AHEAD) {
    throw row.problem('year_built', 'Write the year in four digits, such as 1998.');
  }
  return year;
}

export const readFacts = (row: RowValues, options: ImportOptions): Facts => ({
  bedrooms: readCount(row, 'bedrooms'),
  bathrooms: readCount(row, 'bathrooms'),
  parking: readCount(row, 'parking'),
  floor_area: readArea(row, 'floor_area', options),
  plot_area: readArea(row, 'plot_area', options),
  year_built: readYear(row),
});
