import { z } from 'zod';

const days = z.int().max(3650);

/** The listings team's part of the site's settings. They are public. */
export const listingSettings = z.object({
  verification_required_for_user: z.boolean(),
  /** New listings and edits are published without review. */
  auto_approve_listings: z.boolean(),
  /** An edit takes an approved listing back to the moderators. */
  review_edits: z.boolean(),
  /** How long a listing stays public before it needs renewing. 0 is for ever. */
  listing_days: days.min(0),
  advertisement_days: days.min(1),
});
