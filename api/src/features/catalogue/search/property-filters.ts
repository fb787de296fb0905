import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import { toMinorUnits } from '@terrace/contracts/rules/money';
import { sql } from 'kysely';
import type { RequestContext } from '../../../platform/feature.ts';
import { invalidFields } from '../../../platform/operations/define-refusals.ts';

import { toMetres } from '../../../platform/settings/measures.ts';
import { hasOpenHouse } from '../../open-houses/index.ts';
import { notHidden, type Searcher } from '../members/not-hidden.ts';
import { namedPlaceConditions } from '../places/named-places.ts';
import { matchesText, readText } from '../text/read-text.ts';
import { problem } from '../refusals.ts';
import { sameAs, withTerm } from '../summaries/term-sets.ts';
import { budgetConditions, costsAtLeast, costsAtMost } from './budget-conditions.ts';
import { allOf, listingConditions, when } from './listing-filters.ts';
import { offerConditions, wantsClosed } from './offer-conditions.ts';
import { parameterConditions } from './parameter-conditions.ts';
import { float, placeConditions, stripsAround } from './place-conditions.ts';
import { type Conditions, everyCondition } from './samples.ts';
import { filterTerms, formsOfOneWord, setOfBedrooms, wordConditions } from './text-conditions.ts';

/** A plot has no bedrooms either, and nobody who asks for few means that. */
const COUNTS_BEDROOMS = sql`category_id = any(array(
  select category_id from category_parameters join parameters on parameters.id = parameter_id where code = 'bedrooms'
))`;

/** Always true. It lets the index of categories skip to the bedrooms, which no index begins with. */
const IN_ANY_CATEGORY = sameAs(
  withTerm('public'),
  sql`category_id = any(array(select id from categories))`,
);

const needsCategories = (filters: PropertyFilters, { places, words }: Conditions) =>
  Boolean(filters.bedrooms || filters.min_bedrooms) &&
  !(filters.category_id || filters.category_slug_id || filters.city || filters.place?.length) &&
  places.length + words.length === 0;

function bedroomConditions({ bedrooms, min_bedrooms: least, max_bedrooms: most }: PropertyFilters) {
  return [
    ...when(bedrooms, (count) => sql`bedrooms = ${float(count)}`),
    ...when(least, (count) => sameAs(setOfBedrooms(count), sql`bedrooms >= ${float(count)}`)),
    ...when(most, (count) => sql`bedrooms <= ${float(count)}`),
    ...when(!least && (bedrooms === 0 || most !== undefined), () => COUNTS_BEDROOMS),
  ];
}

/** On `property_facilities`. */
export const isNearEnough = (
  { facility_distance }: PropertyFilters,
  { settings }: RequestContext,
) =>
  allOf(
    when(
      facility_distance,
      (distance) => sql`distance_metres <= ${float(toMetres(distance, settings.distance_option))}`,
    ),
  );

async function readFilters(filters: PropertyFilters, context: RequestContext) {
  if ((filters.min_price ?? 0) > (filters.max_price ?? Infinity)) {
    throw invalidFields({ min_price: problem('above_maximum') });
  }
  const { db, settings } = context;
  const { currency_code: currency } = settings;
  const [named, text] = await Promise.all([
    namedPlaceConditions(db, filters),
    filters.search ? readText(db, filters.search) : undefined,
  ]);
  const hasFacility = (id: number) => sql`exists (
    select from property_facilities
    where property_id = properties.id and facility_id = ${id} and ${isNearEnough(filters, context)}
  )`;

  const plain = [
    ...listingConditions('properties', filters),
    ...when(filters.id, (id) => sql`id = ${id}`),
    ...when(filters.userid, (id) => sql`owner_id = ${id}`),
    ...named.plain,
    ...offerConditions(filters),
    ...when(filters.min_price, (price) => costsAtLeast(toMinorUnits(price, currency))),
    ...when(filters.max_price, (price) => costsAtMost(toMinorUnits(price, currency))),
    ...budgetConditions(filters, settings),
    ...when(filters.get_all_premium_properties, () => sql`is_premium`),
    ...when(filters.open_house, () => hasOpenHouse),
    ...bedroomConditions(filters),
    ...(filters.facility_ids ?? []).map(hasFacility),
  ];
  const { parameters, answers } = await parameterConditions(context, filters);
  const places = [...placeConditions(filters), ...named.bounded];
  const conditions: Conditions = {
    plain,
    places,
    words: when(text, matchesText),
    parameters,
    states: when(
      !wantsClosed(filters) && filters.availability,
      (state) => sql`availability = ${state}`,
    ),
    answers,
  };
  return { conditions, text, townId: named.townId };
}

/** The condition on `properties` that all the given filters make together. */
export async function matchesFilters(filters: PropertyFilters, context: RequestContext) {
  return allOf(everyCondition((await readFilters(filters, context)).conditions));
}

/** One who asks for a certain home, or a certain owner's, is given it even if they have hidden it. */
const isBrowsing = ({ id, slug_id, userid, owner_id }: PropertyFilters) =>
  !(id || slug_id || userid || owner_id);

export type SearchConditions = Conditions & { corrected?: string; wordForms?: string[][] };

/**
 * The same in parts, and faster, but only for the properties that are public at this moment, and
 * without those that the searcher has hidden.
 */
export async function propertyConditions(
  filters: PropertyFilters,
  context: RequestContext & Searcher,
): Promise<SearchConditions> {
  const { conditions, text, townId } = await readFilters(filters, context);
  if (isBrowsing(filters)) conditions.plain.push(...(await notHidden(context)));
  if (needsCategories(filters, conditions)) conditions.plain.push(IN_ANY_CATEGORY);
  const terms = filterTerms(filters, townId);
  if (!text) return { ...conditions, terms, strips: stripsAround(filters) };
  return {
    ...conditions,
    terms,
    words: wordConditions(text),
    corrected: text.corrected,
    wordForms: formsOfOneWord(text),
  };
}
