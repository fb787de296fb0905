import { z } from 'zod';
import { requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';

const firebaseMessaging = z.object({
  api_key: z.string(),
  project_id: z.string(),
  app_id: z.string(),
  sender_id: z.string(),
  /** Empty for Firebase's own default. */
  vapid_key: z.string(),
});
export type FirebaseMessaging = z.output<typeof firebaseMessaging>;

const pushSetup = z.object({
  /** The `applicationServerKey` for Web Push. */
  public_key: z.string(),
  /** Set when browsers are to use Firebase instead, and send its token as `fcm_id`. */
  firebase: firebaseMessaging.nullable(),
});
export type PushSetup = z.output<typeof pushSetup>;

export const getPushSetup = defineOperation({
  method: 'GET',
  path: 'push/setup',
  summary: 'What a browser needs to subscribe to push',
  reply: { data: pushSetup },
});

export const addPushDevice = defineOperation({
  method: 'PUT',
  path: 'push/device',
  summary: "Push to this Web Push subscription for as long as the caller's session lasts",
  rateLimit: 60,
  input: {
    endpoint: requiredText(2000),
    keys: z.object({ p256dh: requiredText(100), auth: requiredText(30) }),
  },
  reply: { data: z.null() },
});

export const removePushDevice = defineOperation({
  method: 'DELETE',
  path: 'push/device',
  summary: "Stop pushing to the caller's session, by Web Push and by Firebase",
  allowedInDemoMode: true,
  reply: { data: z.null() },
});
