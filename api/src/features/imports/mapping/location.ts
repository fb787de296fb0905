import { countryName } from '../places/country-name.ts';
import type { FindPlace } from '../places/gazetteer.ts';
import type { RowValues } from './row-values.ts';

const AXES = {
  latitude: { limit: 90, positive: 'N', negative: 'S' },
  longitude: { limit: 180, positive: 'E', negative: 'W' },
};

const HOUSE_NUMBER_FIRST = new Set(
  ['US', 'CA', 'GB', 'IE', 'AU', 'NZ', 'FR', 'IN'].map(countryName),
);

function readDegrees(row: RowValues, field: keyof typeof AXES) {
  const written = row.written(field);
  if (!written) return undefined;
  const { limit, positive, negative } = AXES[field];
  const side = (written.prefix + written.suffix).replace(/[°\s]/g, '').toUpperCase();
  // Degrees have no thousands, so -122.257 is never ambiguous.
  const degrees = [written.values['.'], written.values[',']].find(
    (value) => value !== undefined && Math.abs(value) <= limit,
  );
  if (degrees === undefined || !['', positive, negative].includes(side)) {
    throw row.problem(field, `Write the ${field} in decimal degrees, from -${limit} to ${limit}.`);
  }
  return side === negative ? -Math.abs(degrees) : degrees;
}

function readCoordinates(row: RowValues) {
  const latitude = readDegrees(row, 'latitude');
  const longitude = readDegrees(row, 'longitude');
  // Exports write 0, 0 for a property that was never put on the map.
  if (!latitude && !longitude) return undefined;
  if (latitude === undefined || longitude === undefined) {
    const missing = latitude === undefined ? 'latitude' : 'longitude';
    throw row.problem(missing, 'Give both latitude and longitude, or neither.');
  }
  return { latitude, longitude };
}

function readAddress(row: RowValues, country: string) {
  const street = row.text('address', 240);
  const number = street && row.code('street_number', 20);
  const parts = street.split(/[\s,]+/).includes(number) ? [street] : [street, number];
  if (HOUSE_NUMBER_FIRST.has(country)) parts.reverse();
  return [parts.join(' ').trim(), row.code('postal_code', 20)].filter(Boolean).join(', ');
}

/** What the row says about its place, with the gaps filled from its coordinates. */
export function readLocation(row: RowValues, findPlace: FindPlace) {
  const point = readCoordinates(row);
  const given = { city: row.text('city'), state: row.text('state'), country: row.text('country') };
  const found = point && findPlace(point.latitude, point.longitude);

  const city = given.city || found?.city;
  if (!city && point) {
    const message =
      'No town is near these coordinates. Check their order and signs, or add a city.';
    throw row.problem('latitude', message);
  }
  if (!city) {
    throw row.problem(row.columns.city ? 'city' : 'latitude', 'Give a city or coordinates.');
  }
  const country = countryName(given.country) || found?.country || '';
  // Near a border, the closest town may be on the other side.
  const state = given.state || (found?.country === country ? found.state : '');
  return {
    address: readAddress(row, country),
    city,
    state,
    country,
    latitude: point?.latitude ?? null,
    longitude: point?.longitude ?? null,
  };
}
