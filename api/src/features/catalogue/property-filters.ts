import type { PropertyFilters } from '@terrace/contracts/catalogue/properties';
import { PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { toMinorUnits } from '@terrace/contracts/rules/money';
import { fieldRefusal } from '@terrace/infra/refusal';
import { type Expression, sql } from 'kysely';
import type { Settings } from '../settings/settings-store.ts';
import { cityKey, matchesSearch } from '../listings/search-columns.ts';

type Filters = Required<PropertyFilters>;
type Conditions = {
  [Name in keyof Filters]: (value: Filters[Name], settings: Settings) => Expression<unknown>;
};

const POSTED_SINCE = [
  sql`created_at >= now() - interval '7 days'`,
  sql`created_at >= date_trunc('day', now(), 'UTC') - interval '1 day'`,
] as const;

/** A filter in the contract does not compile until it has a condition here. */
const CONDITIONS: Conditions = {
  search: matchesSearch,
  city: (city) => sql`city_key = ${cityKey(city)}`,
  state: (state) => sql`lower(state) = lower(${state})`,
  country: (country) => sql`lower(country) = lower(${country})`,
  category_id: (id) => sql`category_id = ${id}`,
  category_slug_id: (slug) => sql`category_id = (select id from categories where slug = ${slug})`,
  property_type: (code) => sql`type = ${PROPERTY_TYPES[code]}`,
  min_price: (price, site) => sql`price_minor >= ${toMinorUnits(price, site.currency_code)}`,
  max_price: (price, site) => sql`price_minor <= ${toMinorUnits(price, site.currency_code)}`,
  posted_since: (code) => POSTED_SINCE[code],
  owner_id: (id) => sql`owner_id = ${id}`,
  // Compared as JSON, where a cast would fail on a value that is not a number.
  min_bedrooms: (count) =>
    sql`coalesce(parameter_values -> (select id::text from parameters where code = 'bedrooms'), '0')
      >= to_jsonb(${count}::integer)`,
};

function conditionFor<Name extends keyof Filters>(
  name: Name,
  value: Filters[Name] | undefined,
  settings: Settings,
) {
  return value === undefined || value === '' ? [] : [CONDITIONS[name](value, settings)];
}

/** The condition on `properties` that all the given filters make together. */
export function matchesFilters(filters: PropertyFilters, settings: Settings) {
  if ((filters.min_price ?? 0) > (filters.max_price ?? Infinity)) {
    throw fieldRefusal('min_price', 'above_maximum', 'min_price cannot be above max_price.');
  }
  const names = Object.keys(CONDITIONS) as (keyof Filters)[];
  const conditions = names.flatMap((name) => conditionFor(name, filters[name], settings));
  return sql<boolean>`${sql.join([sql`true`, ...conditions], sql` and `)}`;
}
