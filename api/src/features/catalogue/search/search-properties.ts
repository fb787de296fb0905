import {
  getNearbyProperties,
  type PropertySearch,
  searchProperties,
} from '@terrace/contracts/catalogue/properties';
import type { SearchSort } from '@terrace/contracts/rules/catalogue';
import { sql } from 'kysely';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { presentPropertyCards } from '../property-cards.ts';
import { requirePublicProperty, similarTo } from '../similar.ts';
import { publicProperties, type Viewer } from '../visibility.ts';
import { fetchCursorPage } from './cursor-page.ts';
import { orderFor } from './orders.ts';
import { centreOf } from './place-conditions.ts';
import { matchesFilters } from './property-filters.ts';

function sortOf({ sort, most_viewed, top_rated, most_liked }: PropertySearch): SearchSort {
  if (sort) return sort;
  if (most_liked) return 'most_liked';
  return most_viewed || top_rated ? 'most_viewed' : 'newest';
}

/** One page of the public properties that match a search, and also meet `condition`. */
export async function findProperties(
  viewer: Viewer,
  search: PropertySearch,
  condition = sql<boolean>`true`,
) {
  const { db, user } = viewer;
  if (search.get_simiilar) {
    const filters = await matchesFilters({ ...search, id: undefined, slug_id: undefined }, viewer);
    const similar = similarTo(db, await requirePublicProperty(db, search));
    const page = await fetchPage(similar.where(filters).where(condition), search);
    return { ...page, total_is_estimate: false, next_cursor: null, previous_cursor: null };
  }

  const ownPromoted = { promoted: true, userid: search.userid ?? user?.id ?? 0 };
  const filters = await matchesFilters(
    { ...search, ...(search.users_promoted && ownPromoted) },
    viewer,
  );
  const matches = publicProperties(db).selectAll().where(filters).where(condition);
  return fetchCursorPage(db, matches, orderFor(sortOf(search), search), search);
}

async function listProperties(viewer: Viewer, search: PropertySearch) {
  const { rows, ...page } = await findProperties(viewer, search);
  return { ...page, data: await presentPropertyCards(rows, viewer) };
}

export const searchPropertiesRoute = implement(searchProperties, (call) =>
  listProperties(call, call.input),
);

export const getNearbyPropertiesRoute = implement(getNearbyProperties, (call) => {
  const { type, ...search } = call.input;
  return listProperties(call, {
    ...search,
    property_type: search.property_type ?? type,
    sort: centreOf(search) ? 'nearest' : 'newest',
  });
});
