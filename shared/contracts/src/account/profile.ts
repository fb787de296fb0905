import { z } from 'zod';
import { email, latitude, longitude, requiredText, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { ownUser } from './user.ts';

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
      email,
      mobile: text(40),
      profile: z.file(),
      address: text(300),
      city: text(100),
      state: text(100),
      country: text(100),
      latitude,
      longitude,
      about_me: text(2000),
      facebook_id: text(200),
      twiiter_id: text(200),
      instagram_id: text(200),
      youtube_id: text(200),
      notification: z.boolean(),
    })
    .partial().shape,
  reply: { data: ownUser },
});
