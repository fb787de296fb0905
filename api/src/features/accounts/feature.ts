import type { Feature } from '../../core/feature.ts';
import { getProfileRoute, updateProfileRoute } from './profile.ts';
import { registerRoute, verifyCodeRoute } from './register.ts';
import { removeExpiredWorker } from './remove-expired.ts';
import { signInRoute, signOutRoute } from './sign-in.ts';

export const accounts: Feature = {
  name: 'accounts',
  routes: [
    registerRoute,
    verifyCodeRoute,
    signInRoute,
    signOutRoute,
    getProfileRoute,
    updateProfileRoute,
  ],
  workers: [removeExpiredWorker],
};
