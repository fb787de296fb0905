import { z } from 'zod';
import { defineOperation } from '../core/operation.ts';
import { REQUIRED_PROFILE_FIELDS, VERIFICATION_STATUSES } from '../rules/accounts.ts';
import { LISTING_GATES } from '../rules/listings.ts';

const listingGates = z.object({
  /** Every gate that is in the way, in the order to deal with them. Empty when free to post. */
  blocked_by: z.array(z.enum(LISTING_GATES)),
  missing_profile_fields: z.array(z.enum(REQUIRED_PROFILE_FIELDS)),
  verification_status: z.enum(VERIFICATION_STATUSES),
  package_available: z.boolean(),
  feature_available: z.boolean(),
  limit_available: z.boolean(),
});
export type ListingGates = z.output<typeof listingGates>;

export const getPropertyGates = defineOperation({
  method: 'GET',
  path: 'listing-gates/property',
  summary: 'What the caller must do before posting a property',
  tags: ['profile', 'entitlements', 'settings', 'own-properties'],
  reply: { data: listingGates },
});
