import { z } from 'zod';
import { propertyDetail } from '../catalogue/property.ts';
import {
  id,
  latitude,
  listOf,
  longitude,
  money,
  paging,
  requiredText,
  text,
  webAddress,
} from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import {
  DESCRIPTION_MAX_LENGTH,
  GALLERY_MAX_PHOTOS,
  RENT_DURATIONS,
  REVIEW_STATUSES,
  TITLE_MAX_LENGTH,
} from '../rules/listings.ts';

/** An empty value is no answer. Areas are in the site's `area_unit`; a checkbox's are comma-joined. */
const parameterAnswer = z.object({
  parameter_id: id,
  value: z.union([z.string().trim(), z.number(), z.file()]).optional(),
});
export type ParameterAnswer = z.output<typeof parameterAnswer>;

/** In the site's `distance_option`. A facility with no distance is left out. */
const facilityAnswer = z.object({
  facility_id: id,
  distance: z.number().min(0).max(1_000_000).optional(),
});
export type FacilityAnswer = z.output<typeof facilityAnswer>;

export const postProperty = defineOperation({
  method: 'POST',
  path: 'post_property',
  summary: "Submit a property for review, using one place in the caller's package",
  tags: ['own-properties', 'entitlements'],
  input: {
    category_id: id,
    title: requiredText(TITLE_MAX_LENGTH),
    description: requiredText(DESCRIPTION_MAX_LENGTH),
    /** 0 for sale, 1 for rent. */
    property_type: z.literal([0, 1]),
    price: money,
    /** Ignored for a sale. */
    rentduration: z.enum(RENT_DURATIONS).default('Monthly'),
    address: text(300).optional(),
    /** Shown to the owner only. */
    client_address: text(300).optional(),
    city: requiredText(100),
    state: requiredText(100),
    country: requiredText(100),
    latitude: latitude.optional(),
    longitude: longitude.optional(),
    parameters: z.array(parameterAnswer).max(200).default([]),
    facilities: z.array(facilityAnswer).max(100).default([]),
    title_image: z.file(),
    gallery_images: z.array(z.file()).max(GALLERY_MAX_PHOTOS).default([]),
    three_d_image: z.file().optional(),
    video_link: z.union([webAddress, z.literal('')], 'Enter a web address.').optional(),
    is_premium: z.boolean().optional(),
    /** Words for the address, in place of the title's. A suffix is always added. */
    slug_id: text(200).optional(),
    meta_title: text(300).optional(),
    meta_description: text(1000).optional(),
    meta_keywords: text(1000).optional(),
    meta_image: z.file().optional(),
  },
  reply: { data: z.array(propertyDetail) },
});

export const getOwnProperties = defineOperation({
  method: 'GET',
  path: 'get-added-properties',
  summary: "The caller's properties in every state, newest first",
  tags: ['own-properties'],
  input: {
    ...paging,
    slug_id: text(300).optional(),
    request_status: z.enum(REVIEW_STATUSES).optional(),
    /** 0 for sale, 1 for rent, 2 sold, 3 rented. */
    property_type: z.literal([0, 1, 2, 3]).optional(),
  },
  reply: listOf(propertyDetail),
});

export const deleteProperty = defineOperation({
  method: 'POST',
  path: 'delete_property',
  summary: "Delete one of the caller's properties. Its place in the package is not given back",
  tags: ['own-properties', 'properties'],
  input: { id },
  reply: { data: z.null() },
});
