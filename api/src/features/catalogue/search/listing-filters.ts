import type { ListingFilters } from '@terrace/contracts/catalogue/filters';
import { type Expression, sql } from 'kysely';
import { isPromoted } from '../../listings/index.ts';
import { categoryIdAt } from '../../taxonomy/index.ts';
import { sameAs, withTerm } from '../summaries/term-sets.ts';

export type Condition = Expression<unknown>;

/** The condition for a filter, if it was given. An empty value is no filter. */
export function when<Value>(
  value: Value | undefined,
  condition: (value: Value) => Condition,
): Condition[] {
  const isEmpty = value === undefined || value === '' || value === false;
  return isEmpty ? [] : [condition(value)];
}

export const allOf = (conditions: Condition[]) =>
  sql<boolean>`(${sql.join([sql`true`, ...conditions], sql` and `)})`;

const POSTED_SINCE = [
  sql`created_at >= now() - interval '7 days'`,
  sql`created_at >= date_trunc('day', now(), 'UTC') - interval '1 day'`,
] as const;

/** What the two kinds of listing share, but for places. Each matches text in its own way. */
export const listingConditions = (table: 'properties' | 'projects', filters: ListingFilters) => [
  ...when(filters.slug_id, (slug) => sql`slug = ${slug}`),
  ...when(filters.category_id, (id) =>
    sameAs(withTerm(`category ${id}`), sql`category_id = ${id}`),
  ),
  ...when(filters.category_slug_id, (slug) =>
    sameAs(
      withTerm(sql`'category ' || ${categoryIdAt(slug)}`),
      sql`category_id = (select ${categoryIdAt(slug)})`,
    ),
  ),
  ...when(filters.posted_since, (code) => POSTED_SINCE[code]),
  ...when(
    filters.posted_within_days,
    (days) => sql`created_at >= now() - make_interval(days => ${days})`,
  ),
  ...when(filters.owner_id, (id) => sql`owner_id = ${id}`),
  ...when(filters.promoted, () => isPromoted(table)),
];
