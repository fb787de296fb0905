import { z } from 'zod';
import { latitude, longitude, requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { listingFilters } from './filters.ts';

const place = z.object({
  formatted_address: z.string(),
  /** The street and number; `""` when only the town is known. */
  address: z.string(),
  city: z.string(),
  state: z.string(),
  country: z.string(),
  latitude: z.number(),
  longitude: z.number(),
});
export type GeocodedPlace = z.output<typeof place>;

/** The source's credit. Show it beside the results. */
const attribution = z.string();

export const geocode = defineOperation({
  method: 'GET',
  path: 'geocode',
  summary: 'Places that match a name or an address, the likeliest first',
  access: 'public',
  rateLimit: 120,
  input: {
    search: requiredText(200),
    /** Set it for calls made while somebody types. Those use the built-in towns only. */
    as_typed: z.boolean().optional(),
  },
  reply: { data: z.array(place), attribution },
});

export const reverseGeocode = defineOperation({
  method: 'GET',
  path: 'reverse-geocode',
  summary: 'The address at a point, or null when it is far from any town',
  access: 'public',
  rateLimit: 60,
  input: { latitude, longitude },
  reply: { data: place.nullable(), attribution },
});

const suggestedCity = z.object({
  city: z.string(),
  state: z.string(),
  country: z.string(),
  slug_id: z.string(),
  count: z.int(),
});
export type SuggestedCity = z.output<typeof suggestedCity>;

export const suggestCities = defineOperation({
  method: 'GET',
  path: 'city-suggestions',
  summary: 'Cities with public properties whose names are like the text, despite typos and accents',
  access: 'public',
  tags: ['properties'],
  input: { search: requiredText(200) },
  reply: { data: z.array(suggestedCity) },
});

export const getTowns = defineOperation({
  method: 'GET',
  path: 'map/towns',
  summary: 'The largest built-in towns in a box, to name places on a map that has no tiles',
  access: 'public',
  input: { bounds: listingFilters.shape.bounds.unwrap() },
  reply: {
    data: z.array(z.object({ name: z.string(), latitude: z.number(), longitude: z.number() })),
  },
});
