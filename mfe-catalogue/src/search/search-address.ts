// A search lives in the address, under the API's own names. Values are passed on as they are, so
// the API is the one judge of them, and names a bad one.
import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';

export const PAGE_SIZE = 24;

export const CIRCLE_NAMES = ['latitude', 'longitude', 'radius', 'near'];
export const PLACE_NAMES = [...CIRCLE_NAMES, 'bounds', 'area', 'city', 'state', 'country'];

const FILTER_NAMES = [
  ...PLACE_NAMES.filter((name) => name !== 'near'),
  'search',
  'property_type',
  'type',
  'category_id',
  'category_slug_id',
  'min_price',
  'max_price',
  'min_bedrooms',
  'posted_since',
  'posted_within_days',
  'facility_ids',
  'facility_distance',
  'promoted',
  'get_all_premium_properties',
];

/** `min_p3` and `max_p3` are a range of parameter 3, and `p8` is a choice of parameter 8. */
export const PARAMETER_NAME = /^(?:min_|max_)?p(\d+)$/;

const valuesOf = (query: URLSearchParams, name: string) => query.getAll(name).filter(Boolean);

export function filtersOf(query: URLSearchParams): PropertyFilters {
  const named = FILTER_NAMES.map((name) => [name, valuesOf(query, name).join()] as const);
  const ids = [...query].flatMap(
    ([name, value]) => (value && PARAMETER_NAME.exec(name)?.[1]) || [],
  );
  const parameters = [...new Set(ids)].map((id) => ({
    parameter_id: id,
    min: query.get(`min_p${id}`),
    max: query.get(`max_p${id}`),
    values: valuesOf(query, `p${id}`),
  }));
  return Object.fromEntries<unknown>([
    ...named.filter(([, value]) => value),
    ['parameters', parameters],
  ]);
}

export function pageOf(query: URLSearchParams): { limit: number } {
  const order = ['sort', 'cursor'].map((name) => [name, query.get(name) ?? ''] as const);
  return { ...Object.fromEntries(order), limit: PAGE_SIZE };
}

/** The same search from its first page, without some of its parts and with others added. */
export function changed(
  query: URLSearchParams,
  without: string[],
  added: Record<string, string> = {},
) {
  const dropped = new Set(['cursor', ...without, ...Object.keys(added)]);
  // There is no nearest without a point to be near.
  if (dropped.has('latitude') && !added.latitude && query.get('sort') === 'nearest')
    dropped.add('sort');
  const kept = [...query].filter(([name, value]) => value && !dropped.has(name));
  return new URLSearchParams([...kept, ...Object.entries(added)]);
}

/** A city's or a category's own page is a search whose path holds one filter. */
export function withPathFilters(
  search: URLSearchParams,
  { city, category }: Record<string, string>,
) {
  const query = new URLSearchParams(search);
  if (city) query.set('city', city);
  if (category) query.set('category_slug_id', category);
  return query;
}

export const numbersIn = (query: URLSearchParams, name: string) =>
  (query.get(name)?.split(',') ?? []).filter(Boolean).map(Number).filter(Number.isFinite);

/** What a number field can show of a value in the address. */
export const numberText = (value: string | null | undefined) =>
  value?.trim() && Number.isFinite(Number(value)) ? String(Number(value)) : '';
