import { suggestCities } from '@terrace/contracts/catalogue/geocoding';
import { implement } from '../../../core/feature.ts';
import { cityKey } from '../../listings/search-columns.ts';
import { readCityDetails } from '../cities.ts';
import { tallyBy } from '../summaries/tallies.ts';
import { nameDistance } from './name-match.ts';

const SUGGESTIONS = 6;

export const suggestCitiesRoute = implement(suggestCities, async ({ db, input }) => {
  const typed = cityKey(input.search.split(',')[0] ?? '');
  if (!typed) return { data: [] };
  const closest = (await tallyBy(db, 'city').execute())
    .map(({ key, count }) => ({ key, count, distance: nameDistance(typed, key) ?? Infinity }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance || b.count - a.count)
    .slice(0, SUGGESTIONS);

  const details = await readCityDetails(
    db,
    closest.map(({ key }) => key),
  );
  const data = closest.flatMap(({ key, count }) => {
    const place = details.get(key);
    return place ? [{ ...place, slug_id: key, count }] : [];
  });
  return { data };
});
