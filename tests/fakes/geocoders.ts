import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const GOOGLE_KEY = 'fake-google-key';

const GOOGLE_PLACE = {
  formatted_address: '12 Mill Lane, Bath BA1 1AA, UK',
  address_components: [
    { long_name: '12', short_name: '12', types: ['street_number'] },
    { long_name: 'Mill Lane', short_name: 'Mill Ln', types: ['route'] },
    { long_name: 'Bath', short_name: 'Bath', types: ['postal_town'] },
    {
      long_name: 'England',
      short_name: 'England',
      types: ['administrative_area_level_1', 'political'],
    },
    { long_name: 'United Kingdom', short_name: 'GB', types: ['country', 'political'] },
  ],
  geometry: { location: { lat: 51.38, lng: -2.36 }, location_type: 'ROOFTOP' },
};

const NOMINATIM_PLACE = {
  display_name: '3, Calle Mayor, Ronda, Andalusia, Spain',
  lat: '36.7420',
  lon: '-5.1660',
  address: {
    house_number: '3',
    road: 'Calle Mayor',
    town: 'Ronda',
    state: 'Andalusia',
    country: 'Spain',
  },
};

/** Google's Geocoding API below `/google`, and Nominatim below `/nominatim`. Each knows one address. */
export async function startGeocoders() {
  const requests: { path: string; query: Record<string, string>; userAgent?: string }[] = [];
  const outages = { google: false, nominatim: false };

  function answer(path: string, query: Record<string, string>): [number, unknown] {
    if (path === '/google') {
      if (query.key !== GOOGLE_KEY) return [200, { status: 'REQUEST_DENIED', results: [] }];
      if (outages.google) return [200, { status: 'OVER_QUERY_LIMIT', results: [] }];
      const isKnown = query.address?.includes('Mill Lane') || query.latlng === '51.38,-2.36';
      return [
        200,
        isKnown
          ? { status: 'OK', results: [GOOGLE_PLACE] }
          : { status: 'ZERO_RESULTS', results: [] },
      ];
    }
    if (outages.nominatim) return [503, {}];
    if (path === '/nominatim/search')
      return [200, query.q?.includes('Calle Mayor') ? [NOMINATIM_PLACE] : []];
    return [200, Number(query.lat) === 36.742 ? NOMINATIM_PLACE : { error: 'Unable to geocode' }];
  }

  const server = createServer((request, response) => {
    const { pathname: path, searchParams } = new URL(request.url ?? '', 'http://fake');
    const query = Object.fromEntries(searchParams);
    requests.push({ path, query, userAgent: request.headers['user-agent'] });
    const [status, body] = answer(path, query);
    response
      .writeHead(status, { 'content-type': 'application/json', connection: 'close' })
      .end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    env: {
      GOOGLE_GEOCODING_KEY: GOOGLE_KEY,
      GOOGLE_GEOCODING_URL: `${url}/google`,
      NOMINATIM_URL: `${url}/nominatim`,
    },
    requests,
    outages,
    close: () => void server.close(),
  };
}
