import { getProfile, updateProfile } from '@terrace/contracts/account/profile';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import { implement } from '../../core/feature.ts';
import { normalisePhone } from './phone-number.ts';
import { presentOwnUser } from './present-user.ts';
import { setPushToken } from './sessions.ts';

export const getProfileRoute = implement(getProfile, async ({ user, imageUrl }) => ({
  data: presentOwnUser(user, imageUrl),
}));

export const updateProfileRoute = implement(updateProfile, async (call) => {
  const { input, user, db, images, settings } = call;
  if (input.email && input.email !== user.email) {
    const message = 'A new email address needs a code. Change it under Security.';
    throw fieldRefusal('email', 'email_needs_code', message);
  }
  const mobile = normalisePhone(input.mobile ?? user.mobile, settings.phone_country);
  const isNewMobile = mobile !== user.mobile;
  if (isNewMobile && user.is_mobile_confirmed && !user.email) {
    const message =
      'You sign in with this number, so a new one needs a code. Change it under Security.';
    throw fieldRefusal('mobile', 'phone_needs_code', message);
  }

  const updated = await images.withUploads(async (upload) =>
    db
      .updateTable('users')
      .set({
        name: input.name ?? user.name,
        ...(isNewMobile && { mobile, is_mobile_confirmed: false }),
        picture: input.profile && (await upload(input.profile, 'profile')),
        address: input.address,
        city: input.city,
        state: input.state,
        country: input.country,
        latitude: input.latitude,
        longitude: input.longitude,
        about: input.about_me,
        facebook: input.facebook_id,
        twitter: input.twiiter_id,
        instagram: input.instagram_id,
        youtube: input.youtube_id,
        wants_notifications: input.notification,
        muted_topics: input.muted_topics && jsonb(input.muted_topics),
        unmailed_topics: input.unmailed_topics && jsonb(input.unmailed_topics),
      })
      .where('id', '=', user.id)
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  if (input.profile && user.picture) await images.remove(user.picture);
  if (input.fcm_id) await setPushToken(db, call.sessionId, input.fcm_id);

  return { message: 'Your profile is saved.', data: presentOwnUser(updated, call.imageUrl) };
});
