import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import { PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { sql } from 'kysely';
import { isOnOffer } from '../../listings/index.ts';
import { sameAs, withTerm } from '../summaries/term-sets.ts';
import type { Condition } from './listing-filters.ts';

export const wantsClosed = ({ availability }: PropertyFilters) =>
  availability === 'sold' || availability === 'rented';

/** The one `type` that a search asks for, if it asks for one. */
export function typeWanted(filters: PropertyFilters) {
  if (wantsClosed(filters)) return filters.availability;
  return filters.property_type === undefined ? undefined : PROPERTY_TYPES[filters.property_type];
}

/** On `type` wherever that can say it, since the search indexes hold it and not `availability`. */
export function offerConditions(filters: PropertyFilters): Condition[] {
  const { availability, property_type: code, id, slug_id: slug } = filters;
  const isAtOdds = availability === (code === 0 ? 'rented' : 'sold') && code !== undefined;
  if (isAtOdds) return [sql`false`];
  const type = typeWanted(filters);
  if (type) return [sameAs(withTerm(`type ${type}`), sql`type = ${type}`)];
  return id !== undefined || slug ? [] : [sameAs(withTerm('on offer'), isOnOffer)];
}
