import { DEFAULT_RADIUS } from '@terrace/contracts/rules/catalogue';
import { changed, numbersIn, PLACE_NAMES } from '../search/search-address.ts';
import type { Circle } from './location-dialog.tsx';

export function circleIn(query: URLSearchParams): Circle | undefined {
  const [latitude, longitude, radius = DEFAULT_RADIUS] = ['latitude', 'longitude', 'radius'].map(
    (name) => numbersIn(query, name)[0],
  );
  if (latitude === undefined || longitude === undefined || Math.abs(latitude) > 90)
    return undefined;
  return { latitude, longitude, radius, name: query.get('near') ?? '' };
}

/** The same search around another place, or anywhere. */
export function withCircle(query: URLSearchParams, circle: Circle | undefined) {
  if (!circle) return changed(query, PLACE_NAMES);
  const { latitude, longitude, radius, name } = circle;
  return changed(query, PLACE_NAMES, {
    latitude: String(latitude),
    longitude: String(longitude),
    radius: String(radius),
    ...(name && { near: name }),
  });
}
