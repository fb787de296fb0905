import { getCities } from '@terrace/contracts/catalogue/taxonomy';
import { implement, type RequestContext } from '../../core/feature.ts';
import { cityKey } from '../listings/search-columns.ts';
import { type Page, pageOf } from './page.ts';
import { publicProperties } from './visibility.ts';

export async function listCities(
  { db, imageUrl }: RequestContext,
  { slug_id, ...page }: Page & { slug_id?: string },
) {
  const counts = await publicProperties(db)
    .select(({ fn }) => [
      'city_key',
      fn.countAll<number>().as('count'),
      fn.min('id').as('first_id'),
      fn.max('id').as('newest_id'),
    ])
    .where('city_key', slug_id ? '=' : '!=', cityKey(slug_id ?? ''))
    .groupBy('city_key')
    .orderBy('count', 'desc')
    .orderBy('city_key')
    .execute();
  const { data: cities, total } = pageOf(counts, page);
  if (cities.length === 0) return { data: [], total };

  // A city keeps its first spelling, so that a later "austin" cannot rename it.
  const samples = await db
    .selectFrom('properties')
    .leftJoin('city_images', 'city_images.city_key', 'properties.city_key')
    .select(['id', 'city', 'title_image', 'image'])
    .where(
      'id',
      'in',
      cities.flatMap(({ first_id, newest_id }) => [first_id, newest_id]),
    )
    .execute();
  const sampleById = new Map(samples.map((sample) => [sample.id, sample]));

  const data = cities.map(({ city_key, count, first_id, newest_id }) => {
    const newest = sampleById.get(newest_id);
    return {
      City: sampleById.get(first_id)?.city ?? city_key,
      Count: count,
      slug_id: city_key,
      image: imageUrl(newest?.image ?? newest?.title_image ?? null),
    };
  });
  return { data, total };
}

export const getCitiesRoute = implement(getCities, (call) => listCities(call, call.input));
