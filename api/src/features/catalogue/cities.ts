import { getCities } from '@terrace/contracts/catalogue/taxonomy';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement, type RequestContext } from '../../core/feature.ts';
import { cityKey } from '../listings/search-columns.ts';
import type { Property } from '../listings/tables.ts';
import type { Page } from './page.ts';
import { tallyBy } from './summaries/tallies.ts';

type CityDetails = Pick<Property, 'city_key' | 'city' | 'state' | 'country'> & {
  image: string | null;
};

/** A city keeps its first spelling, so that a later "austin" cannot rename it. */
export async function readCityDetails(db: Database, keys: string[]) {
  const listing = (end: 'asc' | 'desc') => sql`(
    select city, state, country, title_image from properties
    where is_public and city_key = cities.city_key order by id ${sql.raw(end)} limit 1
  )`;
  const { rows } = await sql<CityDetails>`
    select city_key, first.city, first.state, first.country, coalesce(image, newest.title_image) as image
    from unnest(${keys}::text[]) as cities (city_key) left join city_images using (city_key),
      lateral ${listing('asc')} as first, lateral ${listing('desc')} as newest`.execute(db);
  return new Map(rows.map((row) => [row.city_key, row]));
}

export async function listCities(
  { db, imageUrl }: RequestContext,
  { slug_id, offset, limit }: Page & { slug_id?: string },
) {
  const cities = tallyBy(db, 'city').where('key', slug_id ? '=' : '!=', cityKey(slug_id ?? ''));
  const [page, { total }] = await Promise.all([
    cities.orderBy('count', 'desc').orderBy('key').offset(offset).limit(limit).execute(),
    db
      .selectFrom(cities.as('cities'))
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow(),
  ]);
  const details = await readCityDetails(
    db,
    page.map(({ key }) => key),
  );
  const data = page.map(({ key, count }) => ({
    City: details.get(key)?.city ?? key,
    Count: count,
    slug_id: key,
    image: imageUrl(details.get(key)?.image ?? null),
  }));
  return { data, total };
}

export const getCitiesRoute = implement(getCities, (call) => listCities(call, call.input));
