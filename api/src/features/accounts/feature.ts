import type { Feature } from '../../core/feature.ts';
import { firebaseSources, readFirebaseConfig } from './firebase/firebase-config.ts';
import {
  deactivateMemberRoute,
  listMembersRoute,
  resetAuthenticatorRoute,
  restoreMemberRoute,
} from './members.ts';
import { deleteAccountRoute } from './privacy/delete-account.ts';
import { exportAccountRoute } from './privacy/export-account.ts';
import { getProfileRoute, updateProfileRoute } from './profile.ts';
import { removeExpiredWorker } from './remove-expired.ts';
import { confirmContactChangeRoute, requestContactChangeRoute } from './security/change-contact.ts';
import { changePasswordRoute } from './security/change-password.ts';
import { endSessionsRoute, getSecurityRoute } from './security/overview.ts';
import {
  beginAuthenticatorRoute,
  confirmAuthenticatorRoute,
  removeAuthenticatorRoute,
} from './security/set-up-authenticator.ts';
import { requestCodeRoute, spellPhoneNumberRoute, verifyCodeRoute } from './sign-in/codes.ts';
import { getSignInOptionsRoute } from './sign-in/methods.ts';
import { registerRoute } from './sign-in/register.ts';
import { forgotPasswordRoute, resetPasswordRoute } from './sign-in/reset-password.ts';
import { signInRoute, signOutRoute } from './sign-in/sign-in.ts';
import { applyForVerificationRoute, getApplicationRoute } from './verification/application.ts';
import { serveDocuments } from './verification/documents.ts';
import { getVerificationFieldsRoute, saveVerificationFieldsRoute } from './verification/form.ts';
import {
  approveApplicationRoute,
  listApplicationsRoute,
  rejectApplicationRoute,
} from './verification/review.ts';

export const accounts: Feature = {
  name: 'accounts',
  routes: [
    getSignInOptionsRoute,
    registerRoute,
    requestCodeRoute,
    spellPhoneNumberRoute,
    verifyCodeRoute,
    signInRoute,
    signOutRoute,
    forgotPasswordRoute,
    resetPasswordRoute,

    getProfileRoute,
    updateProfileRoute,
    exportAccountRoute,
    deleteAccountRoute,

    getSecurityRoute,
    endSessionsRoute,
    changePasswordRoute,
    requestContactChangeRoute,
    confirmContactChangeRoute,
    beginAuthenticatorRoute,
    confirmAuthenticatorRoute,
    removeAuthenticatorRoute,

    getVerificationFieldsRoute,
    saveVerificationFieldsRoute,
    getApplicationRoute,
    applyForVerificationRoute,
    listApplicationsRoute,
    approveApplicationRoute,
    rejectApplicationRoute,

    listMembersRoute,
    deactivateMemberRoute,
    restoreMemberRoute,
    resetAuthenticatorRoute,
  ],
  workers: [removeExpiredWorker],
  registerRaw: serveDocuments,
  checkConfig: readFirebaseConfig,
  contentSources: ({ config }) => firebaseSources(config),
};
