import { createHash } from 'node:crypto';
import {
  DESCRIPTION_MAX_LENGTH,
  GALLERY_MAX_PHOTOS,
  TITLE_MAX_LENGTH,
} from '@terrace/contracts/rules/listings';
import type { ParameterValues } from '../../listings/tables.ts';
import type { FindPlace } from '../places/gazetteer.ts';
import { RowProblem } from '../problems.ts';
import { type Category, readCategory } from './category.ts';
import type { Columns } from './columns.ts';
import { FACTS, type Facts, readFacts } from './facts.ts';
import { readLocation } from './location.ts';
import { readOffer } from './offer.ts';
import type { ImportOptions } from './options.ts';
import { convertPrice } from './price.ts';
import { RowValues } from './row-values.ts';
import type { Survey } from './survey.ts';
import { composeDescription, composeTitle } from './wording.ts';

export interface MappingContext {
  header: string[];
  columns: Columns;
  survey: Survey;
  options: ImportOptions;
  categories: Category[];
  findPlace: FindPlace;
}

export type ImportedListing = ReturnType<typeof mapRow>;

function readId(row: RowValues) {
  const id = row.code('id', 200);
  // Different ids round to the same one, and their listings would overwrite each other.
  if (/^\d([.,]\d+)?e\+\d+$/i.test(id)) {
    throw row.problem('id', 'A spreadsheet has rounded this id. Format its column as text.');
  }
  return id;
}

/** Made from values rather than cells, so that saving the file another way keeps it. */
const idFromContent = (content: unknown[]) =>
  `content:${createHash('sha256').update(JSON.stringify(content)).digest('base64url')}`;

/** Leaves out what the category has no parameter for, such as the bedrooms of a plot. */
function applicableFacts(all: Facts, { parameterIds }: Category) {
  const facts: Facts = {};
  const parameterValues: ParameterValues = {};
  for (const code of FACTS) {
    const [id, value] = [parameterIds.get(code), all[code]];
    if (id !== undefined && value !== undefined) facts[code] = parameterValues[id] = value;
  }
  return { facts, parameterValues };
}

function checkWidth(cells: string[], header: string[]) {
  const extra = cells.slice(header.length).find(Boolean);
  if (extra === undefined) return;
  throw new RowProblem(
    `This row has ${cells.length} values for ${header.length} columns. ` +
      'Put quotation marks around a value that contains the separator.',
    { column: '', value: extra },
  );
}

/** The id of a row that was skipped, or null if even that cannot be told. */
export function idOfSkipped(cells: string[], context: MappingContext): string | null {
  try {
    checkWidth(cells, context.header);
    return readId(new RowValues(cells, context.columns, context.survey)) || null;
  } catch (error) {
    if (error instanceof RowProblem) return null;
    throw error;
  }
}

/** Turns a row into a property's columns, or throws a `RowProblem`. */
export function mapRow(cells: string[], context: MappingContext) {
  const { options } = context;
  checkWidth(cells, context.header);
  const row = new RowValues(cells, context.columns, context.survey);

  const title = row.text('title', TITLE_MAX_LENGTH);
  const description = row.paragraphs('description', DESCRIPTION_MAX_LENGTH);
  const { type, rentDuration, price } = readOffer(row, options);
  const location = readLocation(row, context.findPlace);
  const category = readCategory(row, title, context.categories);
  const { facts, parameterValues } = applicableFacts(readFacts(row, options), category);
  const slug = row.text('terrace_id', 300);
  const subject = { category, facts, ...location };

  // Looked-up place names stay out of it, as they may change with the gazetteer.
  const place = [row.text('city'), row.text('address', 240), row.code('street_number', 20)];
  const point = [location.latitude, location.longitude];
  const content = [title, description, type, price.amount, category.slug, facts, place, point];

  return {
    import_id: readId(row) || slug || idFromContent(content),
    /** Of the listing that an export came from. */
    slug,
    photos: row.photos().slice(0, GALLERY_MAX_PHOTOS + 1),
    title: title || composeTitle(subject),
    description: description || composeDescription(subject, options.siteAreaUnit),
    category_id: category.id,
    type,
    rent_duration: rentDuration,
    price_minor: convertPrice(row, price, options),
    currency: options.siteCurrency,
    ...location,
    parameter_values: parameterValues,
  };
}
