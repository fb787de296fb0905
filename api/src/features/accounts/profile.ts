import { getProfile, updateProfile } from '@terrace/contracts/account/profile';
import { fieldRefusal } from '@terrace/infra/refusal';
import { implement } from '../../core/feature.ts';
import { normalisePhone } from './phone-number.ts';
import { presentOwnUser } from './present-user.ts';

export const getProfileRoute = implement(getProfile, async ({ user, imageUrl }) => ({
  data: presentOwnUser(user, imageUrl),
}));

export const updateProfileRoute = implement(updateProfile, async (call) => {
  const { input, user, db, images, settings } = call;
  if (input.email !== undefined && input.email !== user.email) {
    throw fieldRefusal(
      'email',
      'email_fixed',
      'The email address of an account cannot be changed.',
    );
  }
  const mobile = normalisePhone(input.mobile ?? user.mobile, settings.phone_country);

  const updated = await images.withUploads(async (upload) =>
    db
      .updateTable('users')
      .set({
        name: input.name,
        mobile,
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
      })
      .where('id', '=', user.id)
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  if (input.profile && user.picture) await images.remove(user.picture);

  return { message: 'Your profile is saved.', data: presentOwnUser(updated, call.imageUrl) };
});
