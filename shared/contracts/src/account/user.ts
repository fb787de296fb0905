import { z } from 'zod';
import { bit, id, mediaAddress } from '../core/fields.ts';
import { NOTIFICATION_TOPICS, VERIFICATION_STATUSES } from '../rules/accounts.ts';
import { ROLES } from '../rules/roles.ts';

/** A person's own record. Nobody else is shown this shape. */
export const ownUser = z.object({
  id,
  slug_id: z.string(),
  name: z.string(),
  email: z.string(),
  mobile: z.string(),
  /** Only a confirmed number signs in. */
  is_mobile_confirmed: z.boolean(),
  has_password: z.boolean(),
  profile: mediaAddress,
  address: z.string(),
  city: z.string(),
  state: z.string(),
  country: z.string(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  about_me: z.string(),
  facebook_id: z.string(),
  twiiter_id: z.string(),
  instagram_id: z.string(),
  youtube_id: z.string(),
  notification: bit,
  muted_topics: z.array(z.enum(NOTIFICATION_TOPICS)),
  unmailed_topics: z.array(z.enum(NOTIFICATION_TOPICS)),
  role: z.enum(ROLES),
  verification_status: z.enum(VERIFICATION_STATUSES),
});
export type OwnUser = z.output<typeof ownUser>;
