import { suggestCities } from '@terrace/contracts/catalogue/geocoding';
import { implement } from '../../../core/feature.ts';
import { cityKey } from '../../listings/search-columns.ts';
import { publicProperties } from '../visibility.ts';
import { nameDistance } from './name-match.ts';

const SUGGESTIONS = 6;

export const suggestCitiesRoute = implement(suggestCities, async ({ db, input }) => {
  const typed = cityKey(input.search.split(',')[0] ?? '');
  if (!typed) return { data: [] };
  const cities = await publicProperties(db)
    .select(({ fn }) => [
      'city_key',
      fn.countAll<number>().as('count'),
      fn.min('id').as('first_id'),
    ])
    .groupBy('city_key')
    .execute();
  const closest = cities
    .map((city) => ({ ...city, distance: nameDistance(typed, city.city_key) ?? Infinity }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance || b.count - a.count)
    .slice(0, SUGGESTIONS);
  if (closest.length === 0) return { data: [] };

  const spellings = await db
    .selectFrom('properties')
    .select(['id', 'city', 'state', 'country'])
    .where(
      'id',
      'in',
      closest.map(({ first_id }) => first_id),
    )
    .execute();
  const data = closest.flatMap(({ city_key, count, first_id }) =>
    spellings
      .filter(({ id }) => id === first_id)
      .map((place) => ({ ...place, slug_id: city_key, count })),
  );
  return { data };
});
