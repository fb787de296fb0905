import type { OwnUser } from '@terrace/contracts/account/user';
import type { RequestContext } from '../../core/feature.ts';
import type { User } from './tables.ts';

export const presentOwnUser = (user: User, imageUrl: RequestContext['imageUrl']): OwnUser => ({
  id: user.id,
  slug_id: user.slug,
  name: user.name,
  email: user.email ?? '',
  mobile: user.mobile,
  is_mobile_confirmed: user.is_mobile_confirmed,
  has_password: user.password_hash !== null,
  profile: imageUrl(user.picture),
  address: user.address,
  city: user.city,
  state: user.state,
  country: user.country,
  latitude: user.latitude,
  longitude: user.longitude,
  about_me: user.about,
  facebook_id: user.facebook,
  twiiter_id: user.twitter,
  instagram_id: user.instagram,
  youtube_id: user.youtube,
  notification: user.wants_notifications ? 1 : 0,
  muted_topics: user.muted_topics,
  unmailed_topics: user.unmailed_topics,
  role: user.role,
  verification_status: user.verification_status,
});
