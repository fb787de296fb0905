import { z } from 'zod';
import { id, listOf, money, paging, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { PROPERTY_SORTS } from '../rules/listings.ts';
import { listingKey } from './listing.ts';
import { propertyCard, propertyDetail } from './property.ts';

const propertyFilters = z
  .object({
    /** Every word must begin a word of the title, description or address. */
    search: text(200),
    /** A name or a slug. */
    city: text(200),
    state: text(100),
    country: text(100),
    category_id: id,
    category_slug_id: text(200),
    /** 0 for sale, 1 for rent. */
    property_type: z.literal([0, 1]),
    min_price: money,
    max_price: money,
    /** 0 the last 7 days, 1 since yesterday. */
    posted_since: z.literal([0, 1]),
    owner_id: id,
    min_bedrooms: z.int().min(0).max(1000),
  })
  .partial();
export type PropertyFilters = z.output<typeof propertyFilters>;

export const searchProperties = defineOperation({
  method: 'GET',
  path: 'get-property-list',
  summary: 'Search the public properties',
  access: 'public',
  tags: ['properties'],
  input: {
    ...propertyFilters.shape,
    ...paging,
    /** `newest` unless given. */
    sort: z.enum(PROPERTY_SORTS).optional(),
    /** The same as `sort=most_viewed`. */
    most_viewed: z.boolean().optional(),
  },
  reply: listOf(propertyCard),
});

export const getProperty = defineOperation({
  method: 'GET',
  path: 'get_property',
  summary:
    'One property in full, as a list that is empty when the caller cannot see it. ' +
    'A premium one is refused with `not_premium` unless the caller is entitled',
  access: 'public',
  personal: true,
  tags: ['properties'],
  input: listingKey,
  reply: { ...listOf(propertyDetail), similar_properties: z.array(propertyCard) },
});
