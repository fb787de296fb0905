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
import { float } from './place-conditions.ts';

/** The condition on `properties` that all the given filters make together. */
export async function matchesFilters(filters: PropertyFilters, context: RequestContext) {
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

  return allOf([
    ...listingConditions('properties', filters),
    ...when(filters.id, (id) => sql`id = ${id}`),
    ...when(filters.userid, (id) => sql`owner_id = ${id}`),
    ...when(filters.search, matchesSearch),
    ...when(filters.city, (city) => sql`city_key = ${cityKey(city)}`),
    ...when(filters.property_type, (code) => sql`type = ${PROPERTY_TYPES[code]}`),
    ...when(filters.min_price, (price) => sql`price_minor >= ${toMinorUnits(price, currency)}`),
    ...when(filters.max_price, (price) => sql`price_minor <= ${toMinorUnits(price, currency)}`),
    ...when(filters.get_all_premium_properties, () => sql`is_premium`),
    ...when(
      filters.min_bedrooms,
      (
        count,
      ) => sql`coalesce(parameter_values -> (select id::text from parameters where code = 'bedrooms'), '0')
        >= to_jsonb(${count}::integer)`,
    ),
    ...(filters.parameter_id ?? []).map((id) => sql`parameter_values ? ${String(id)}::text`),
    ...(filters.facility_ids ?? []).map(hasFacility),
    ...(await parameterConditions(context, filters.parameters ?? [])),
  ]);
}
