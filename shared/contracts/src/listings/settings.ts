import { z } from 'zod';

/** The listings team's part of the site's settings. They are public. */
export const listingSettings = z.object({
  verification_required_for_user: z.boolean(),
});
