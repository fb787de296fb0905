// The filters that name places of the tree.
import type { ListingFilters } from '@terrace/contracts/catalogue/filters';
import type { PlaceKind } from '@terrace/contracts/rules/places';
import { PREPARED } from '@terrace/infra/database/prepared';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import type { Boundary, TreePlace } from '../../../platform/places/tables.ts';
import { placeColumn } from '../../../platform/places/tree/place-columns.ts';
import { placeKey } from '../../../platform/places/tree/place-key.ts';
import { idsAt, placesAmong } from '../../../platform/places/tree/read-places.ts';
import type { Condition } from '../search/listing-filters.ts';
import { isInBox } from '../search/place-conditions.ts';
import { inAny, sameAs, withTerm } from '../summaries/term-sets.ts';

type Found = Pick<TreePlace, 'id' | 'kind' | 'boundary'>;

export const placesAt = (db: Database, slugs: string[]) =>
  placesAmong(db, idsAt(slugs)).select(['id', 'kind', 'boundary']).execute();

/** All that have this name, or else the one at this slug. */
export async function placesCalled(db: Database, kind: PlaceKind, text: string) {
  // Every name is a spelling too, and an heir has those of the places merged into it.
  const { rows: named } = await sql<Found>`
    select id, kind, boundary from place_names join places on id = place_id
    where key = ${placeKey(text)} and language = '' and kind = ${kind} and merged_into is null ${PREPARED}`.execute(
    db,
  );
  return named.length > 0
    ? named
    : (await placesAt(db, [text])).filter((place) => place.kind === kind);
}

function isWithin(boundary: Boundary) {
  const [longitudes, latitudes] = [0, 1].map((axis) =>
    boundary.flat().map((point) => point[axis] ?? 0),
  );
  const box = isInBox([
    Math.min(...(latitudes ?? [])),
    Math.min(...(longitudes ?? [])),
    Math.max(...(latitudes ?? [])),
    Math.max(...(longitudes ?? [])),
  ]);
  const rings = boundary.map((ring) => sql`(map_point <@ ${ring.join()}::text::polygon)::integer`);
  return sql`${box} and (${sql.join(rings, sql` + `)}) % 2 = 1`;
}

function pointsTo(kind: PlaceKind, ids: number[]) {
  const column = sql.ref(placeColumn(kind));
  // Only an equality lets an index give the order of ids too.
  return ids.length === 1 ? sql`${column} = ${ids[0]}` : sql`${column} = any(${ids}::integer[])`;
}

/** A boundary decides for every listing that has a position. */
export function isInAnyOf(places: Found[]): Condition {
  const plain = places.filter(({ boundary }) => !boundary);
  const conditions = [
    ...[...new Set(plain.map(({ kind }) => kind))].map((kind) =>
      pointsTo(
        kind,
        plain.flatMap((place) => (place.kind === kind ? place.id : [])),
      ),
    ),
    ...places.flatMap(({ id, kind, boundary }) =>
      boundary
        ? sql`(${sql.join(boundary.map(isWithin), sql`) or (`)}) or (map_point is null and ${pointsTo(kind, [id])})`
        : [],
    ),
  ];
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` or `)})` : sql`false`;
}

const TERM_OF_KIND: Partial<Record<PlaceKind, string>> = { town: 'city', country: 'country' };

function setOfPlaces(places: Found[]) {
  const hasTerms = places.length > 0 && places.every(({ kind }) => TERM_OF_KIND[kind]);
  return hasTerms
    ? inAny(places.map(({ id, kind }) => withTerm(`${TERM_OF_KIND[kind]} ${id}`)))
    : undefined;
}

export async function namedPlaceConditions(db: Database, filters: ListingFilters) {
  const { place = [], city, state, country } = filters;
  const asked = await Promise.all([
    place.length > 0 ? placesAt(db, place) : undefined,
    city ? placesCalled(db, 'town', city) : undefined,
    state ? placesCalled(db, 'region', state) : undefined,
    country ? placesCalled(db, 'country', country) : undefined,
  ]);
  const lists = asked.filter((places) => places !== undefined);
  const isBounded = (places: Found[]) => places.some(({ boundary }) => boundary);
  const plain = lists.filter((places) => !isBounded(places));
  return {
    plain: plain.map((places) => sameAs(setOfPlaces(places), isInAnyOf(places))),
    bounded: lists.filter(isBounded).map(isInAnyOf),
    /** The one town that the search is held to, if there is one. */
    townId: plain.find((places) => places.length === 1 && places[0]?.kind === 'town')?.[0]?.id,
  };
}
