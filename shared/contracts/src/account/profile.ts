import { z } from 'zod';
import { latitude, longitude, requiredText, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { NOTIFICATION_TOPICS } from '../rules/accounts.ts';
import { pushToken } from './credentials.ts';
import { ownUser } from './user.ts';

const socialLink = text(200).regex(
  /^(https?:\/\/\S+|[^\s:]*)$/i,
  'Enter a web address or a user name.',
);

const topics = z.array(z.enum(NOTIFICATION_TOPICS)).max(NOTIFICATION_TOPICS.length);

export const getProfile = defineOperation({
  method: 'GET',
  path: 'get-user-data',
  summary: "The caller's own profile",
  tags: ['profile'],
  reply: { data: ownUser },
});

export const updateProfile = defineOperation({
  method: 'POST',
  path: 'update_profile',
  summary: "Change the given fields of the caller's profile",
  tags: ['profile'],
  input: z
    .object({
      name: requiredText(100),
      /** Only the present one is accepted; a new one needs a code. */
      email: text(254).toLowerCase(),
      mobile: text(40),
      profile: z.file(),
      address: text(300),
      city: text(100),
      state: text(100),
      country: text(100),
      latitude: latitude.nullable(),
      longitude: longitude.nullable(),
      about_me: text(2000),
      facebook_id: socialLink,
      twiiter_id: socialLink,
      instagram_id: socialLink,
      youtube_id: socialLink,
      notification: z.boolean(),
      muted_topics: topics,
      /** Told in the list and by push only. */
      unmailed_topics: topics,
      fcm_id: pushToken,
    })
    .partial().shape,
  reply: { data: ownUser },
});
