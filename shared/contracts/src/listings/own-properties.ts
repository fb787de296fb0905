import { z } from 'zod';
import { propertyDetail } from '../catalogue/property.ts';
import { id, listOf, money, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { RENT_DURATIONS } from '../rules/listings.ts';
import { editFields, listingFields, media, ownFields, ownListFilters } from './listing-fields.ts';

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

const ownProperty = propertyDetail.extend(ownFields);
export type OwnProperty = z.output<typeof ownProperty>;

/** 0 for sale, 1 for rent, 2 sold, 3 rented. */
const propertyType = z.literal([0, 1, 2, 3]);

const propertyFields = z.object({
  ...listingFields,
  /** 0 for sale, 1 for rent. */
  property_type: z.literal([0, 1]),
  price: money,
  /** Monthly unless given, and ignored for a sale. */
  rentduration: z.enum(RENT_DURATIONS).optional(),
  address: text(300).optional(),
  /** Shown to the owner only. */
  client_address: text(300).optional(),
  parameters: z.array(parameterAnswer).max(200).optional(),
  facilities: z.array(facilityAnswer).max(100).optional(),
  title_image: media,
  three_d_image: media.optional(),
  is_premium: z.boolean().optional(),
});

export const postProperty = defineOperation({
  method: 'POST',
  path: 'post_property',
  summary: "Submit a property for review, using one place in the caller's package",
  tags: ['own-properties', 'properties', 'entitlements'],
  input: propertyFields.shape,
  reply: { data: z.array(ownProperty) },
});

export const updateProperty = defineOperation({
  method: 'POST',
  path: 'update_post_property',
  summary: "Edit one of the caller's properties. Fields that are left out stay as they are",
  tags: ['own-properties', 'properties'],
  input: {
    ...propertyFields.partial().shape,
    ...editFields,
    id,
    /** 0 edits and 1 deletes. */
    action_type: z.literal([0, 1]).default(0),
    property_type: propertyType.optional(),
    remove_three_d_image: z.boolean().optional(),
  },
  reply: { data: z.array(ownProperty) },
});

export const getOwnProperties = defineOperation({
  method: 'GET',
  path: 'get-added-properties',
  summary: "The caller's properties in every state, newest first",
  tags: ['own-properties'],
  input: { ...ownListFilters, property_type: propertyType.optional() },
  reply: listOf(ownProperty),
});

export const markProperty = defineOperation({
  method: 'POST',
  path: 'update_property_status',
  summary: 'Mark a property as sold (2), rented (3), or again for rent (1) or for sale (0)',
  tags: ['own-properties', 'properties'],
  input: { property_id: id, status: propertyType },
  reply: { data: z.null() },
});

export const setPropertyActive = defineOperation({
  method: 'POST',
  path: 'change-property-status',
  summary: 'Show (1) or hide (0) an approved property',
  tags: ['own-properties', 'properties'],
  input: { property_id: id, status: z.boolean() },
  reply: { data: z.null() },
});

export const renewProperty = defineOperation({
  method: 'POST',
  path: 'properties/:id/renew',
  summary: 'Give a property that has expired, or soon will, a new term. It uses one place',
  tags: ['own-properties', 'properties', 'entitlements'],
  input: { id },
  reply: { data: z.null() },
});

export const deleteProperty = defineOperation({
  method: 'POST',
  path: 'delete_property',
  summary: "Delete one of the caller's properties. Its place in the package is not given back",
  tags: ['own-properties', 'properties', 'advertisements'],
  input: { id },
  reply: { data: z.null() },
});
