import { getApps, initializeApp } from '@firebase/app';
import {
  browserPopupRedirectResolver,
  connectAuthEmulator,
  createUserWithEmailAndPassword,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  OAuthProvider,
  RecaptchaVerifier,
  sendEmailVerification,
  sendPasswordResetEmail,
  signInWithEmailAndPassword,
  signInWithPhoneNumber,
  signInWithPopup,
  updateProfile,
  type UserCredential,
} from '@firebase/auth';
import type { FirebaseClient } from '@terrace/contracts/account/sign-in';

// Only `use-firebase.ts` loads this module, and only on a site that has Firebase set up.

function connect(client: FirebaseClient) {
  const options = {
    apiKey: client.api_key,
    projectId: client.project_id,
    authDomain: client.auth_domain,
  };
  // Firebase only vouches for a person. The session is ours, so it stores nothing.
  const auth = initializeAuth(getApps()[0] ?? initializeApp(options), {
    persistence: inMemoryPersistence,
  });
  if (client.emulator_url && !auth.emulatorConfig) {
    connectAuthEmulator(auth, client.emulator_url, { disableWarnings: true });
  }
  return auth;
}

export type FirebaseAuth = ReturnType<typeof firebaseAuth>;

/** Each way of signing in ends in an ID token, which the API verifies. */
export function firebaseAuth(client: FirebaseClient, language: string) {
  const auth = connect(client);
  auth.languageCode = language;

  async function idToken({ user }: UserCredential) {
    const token = await user.getIdToken();
    await auth.signOut();
    return token;
  }

  return {
    async withProvider(name: 'google' | 'apple') {
      const provider =
        name === 'google' ? new GoogleAuthProvider() : new OAuthProvider('apple.com');
      provider.addScope('email');
      return idToken(await signInWithPopup(auth, provider, browserPopupRedirectResolver));
    },

    async withPassword(email: string, password: string) {
      const credential = await signInWithEmailAndPassword(auth, email, password);
      // The API will ask for the address to be confirmed, and the first link may be lost.
      if (!credential.user.emailVerified) await sendEmailVerification(credential.user);
      return idToken(credential);
    },

    async register(name: string, email: string, password: string) {
      const { user } = await createUserWithEmailAndPassword(auth, email, password);
      await updateProfile(user, { displayName: name });
      await sendEmailVerification(user);
      await auth.signOut();
    },

    mailResetLink: (email: string) => sendPasswordResetEmail(auth, email),

    /** Resolves with the function that exchanges the texted code for a token. */
    async textCode(number: string) {
      const place = document.body.appendChild(document.createElement('div'));
      const captcha = new RecaptchaVerifier(auth, place, { size: 'invisible' });
      try {
        const sent = await signInWithPhoneNumber(auth, number, captcha);
        return async (code: string) => idToken(await sent.confirm(code));
      } finally {
        captcha.clear();
        place.remove();
      }
    },
  };
}
