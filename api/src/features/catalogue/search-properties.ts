import { type PropertyFilters, searchProperties } from '@terrace/contracts/catalogue/properties';
import type { PropertySort } from '@terrace/contracts/rules/listings';
import { type Expression, sql } from 'kysely';
import { implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import type { Page } from './page.ts';
import { presentPropertyCard, publicPropertyCards } from './property-cards.ts';
import { matchesFilters } from './property-filters.ts';
import { readTaxonomy } from './taxonomy.ts';

/** Each ends in the id, so that ties keep their places between pages, and each follows an index. */
const ORDERS: Record<PropertySort, Expression<unknown>> = {
  newest: sql`id desc`,
  price_asc: sql`price_minor, id`,
  price_desc: sql`price_minor desc, id desc`,
  most_viewed: sql`view_count desc, id desc`,
};

export const matchingProperties = (
  { db, settings }: RequestContext,
  filters: PropertyFilters,
  sort: PropertySort = 'newest',
) => publicPropertyCards(db).where(matchesFilters(filters, settings)).orderBy(ORDERS[sort]);

export async function listProperties(
  context: RequestContext,
  search: PropertyFilters & Page & { sort?: PropertySort },
) {
  const { rows, total } = await fetchPage(matchingProperties(context, search, search.sort), search);
  const taxonomy = await readTaxonomy(context);
  return { data: rows.map((row) => presentPropertyCard(row, taxonomy, context)), total };
}

export const searchPropertiesRoute = implement(searchProperties, (call) => {
  const { sort, most_viewed, ...search } = call.input;
  return listProperties(call, {
    ...search,
    sort: sort ?? (most_viewed ? 'most_viewed' : 'newest'),
  });
});
