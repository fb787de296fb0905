import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import { PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { toMinorUnits } from '@terrace/contracts/rules/money';
import { fieldRefusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { RequestContext } from '../../../core/feature.ts';
import { cityKey, matchesSearch } from '../../listings/search-columns.ts';
import { toMetres } from '../measures.ts';
import { allOf, listingConditions, when } from './listing-filters.ts';
import { parameterConditions } from './parameter-conditions.ts';
import { float, placeConditions, stripsAround } from './place-conditions.ts';
import { type Conditions, everyCondition } from './samples.ts';
import { filterTerms, wordConditions } from './text-conditions.ts';

async function conditionsOf(
  filters: PropertyFilters,
  context: RequestContext,
): Promise<Conditions> {
  if ((filters.min_price ?? 0) > (filters.max_price ?? Infinity)) {
    throw fieldRefusal('min_price', 'above_maximum', 'min_price cannot be above max_price.');
  }
  const { currency_code: currency, distance_option: unit } = context.settings;
  const isNearEnough = allOf(
    when(
      filters.facility_distance,
      (distance) => sql`distance_metres <= ${float(toMetres(distance, unit))}`,
    ),
  );
  const hasFacility = (id: number) => sql`exists (
    select from property_facilities
    where property_id = properties.id and facility_id = ${id} and ${isNearEnough}
  )`;

  const plain = [
    ...listingConditions('properties', filters),
    ...when(filters.id, (id) => sql`id = ${id}`),
    ...when(filters.userid, (id) => sql`owner_id = ${id}`),
    ...when(filters.city, (city) => sql`city_key = ${cityKey(city)}`),
    ...when(filters.property_type, (code) => sql`type = ${PROPERTY_TYPES[code]}`),
    ...when(filters.min_price, (price) => sql`price_minor >= ${toMinorUnits(price, currency)}`),
    ...when(filters.max_price, (price) => sql`price_minor <= ${toMinorUnits(price, currency)}`),
    ...when(filters.get_all_premium_properties, () => sql`is_premium`),
    ...when(filters.min_bedrooms, (count) => sql`bedrooms >= ${float(count)}`),
    ...(filters.facility_ids ?? []).map(hasFacility),
  ];
  const parameters = [
    ...(filters.parameter_id ?? []).map((id) => sql`parameter_values ? ${String(id)}::text`),
    ...(await parameterConditions(context, filters.parameters ?? [])),
  ];
  const words = when(filters.search, matchesSearch);
  return { plain, places: placeConditions(filters), words, parameters };
}

/** The condition on `properties` that all the given filters make together. */
export async function matchesFilters(filters: PropertyFilters, context: RequestContext) {
  return allOf(everyCondition(await conditionsOf(filters, context)));
}

/** The same in parts, and faster, but only for the properties that are public at this moment. */
export async function propertyConditions(filters: PropertyFilters, context: RequestContext) {
  const conditions = await conditionsOf(filters, context);
  if (!filters.search) return { ...conditions, strips: stripsAround(filters) };
  const words = await wordConditions(context.db, filters.search);
  return { ...conditions, words, terms: filterTerms(filters) };
}
