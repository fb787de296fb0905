import { z } from 'zod';
import { defineOperation } from '../core/operation.ts';
import { REQUIRED_PROFILE_FIELDS, VERIFICATION_STATUSES } from '../rules/accounts.ts';
import { LISTING_GATES, LISTING_KINDS } from '../rules/listings.ts';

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

export const getListingGates = defineOperation({
  method: 'GET',
  path: 'listing-gates/:kind',
  summary: 'What the caller must do before posting a property or a project',
  tags: ['profile', 'entitlements', 'settings', 'own-properties', 'own-projects'],
  input: { kind: z.enum(LISTING_KINDS) },
  reply: { data: listingGates },
});
