import { z } from 'zod';

/** The account team's part of the site's settings. They are public. */
export const accountSettings = z.object({
  /** Where a phone number without a country code is taken to be. */
  phone_country: z.string().regex(/^[A-Z]{2}$/, 'Use a two-letter country code such as US.'),
});
