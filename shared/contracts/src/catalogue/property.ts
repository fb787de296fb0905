import { z } from 'zod';
import { bit, id, mediaAddress, timestamp } from '../core/fields.ts';
import { PROPERTY_TYPES, RENT_DURATIONS } from '../rules/listings.ts';
import { DISTANCE_UNITS } from '../rules/units.ts';
import { galleryPicture, listingCard, listingDetail } from './listing.ts';
import { parameter } from './taxonomy.ts';

/** A checkbox's value is its ticked choices joined by commas; a file's is its address. */
const parameterValue = parameter.extend({ value: z.union([z.string(), z.number()]) });
export type ParameterValue = z.output<typeof parameterValue>;

const nearbyFacility = z.object({
  facility_id: id,
  name: z.string(),
  image: mediaAddress,
  distance: z.number(),
  unit: z.enum(DISTANCE_UNITS),
});
export type NearbyFacility = z.output<typeof nearbyFacility>;

/** A premium property's card has only its key facts, and its position to about a kilometre. */
export const propertyCard = listingCard.extend({
  title_image: mediaAddress,
  price: z.number(),
  /** The price before the last change, if there has been one. */
  previous_price: z.number().nullable(),
  property_type: z.enum(PROPERTY_TYPES),
  /** `""` unless the price is a rent. */
  rentduration: z.enum([...RENT_DURATIONS, '']),
  is_premium: z.boolean(),
  is_favourite: bit,
  favourite_count: z.int(),
  total_click: z.int(),
  /** Only those that have a value, in the category's order. */
  parameters: z.array(parameterValue),
});
export type PropertyCard = z.output<typeof propertyCard>;

export const propertyDetail = propertyCard.extend({
  ...listingDetail.shape,
  address: z.string(),
  three_d_image: mediaAddress,
  gallery: z.array(galleryPicture),
  /** Nearest first. */
  assign_facilities: z.array(nearbyFacility),
  total_view: z.int(),
  customer_name: z.string(),
  customer_slug_id: z.string(),
  /** The owner's picture. */
  profile: mediaAddress,
  is_verified: z.boolean(),
  is_interested: bit,
  is_reported: z.boolean(),
  /** Always false, as in a conversation: members cannot block each other. */
  is_blocked_by_me: z.boolean(),
  is_blocked_by_user: z.boolean(),
  /** Oldest first. */
  price_history: z.array(z.object({ price: z.number(), date: timestamp })),
  /** For the owner only. */
  client_address: z.string().optional(),
  /** For the owner only; null unless rejected. */
  reject_reason: z.object({ reason: z.string() }).nullable().optional(),
});
export type PropertyDetail = z.output<typeof propertyDetail>;
