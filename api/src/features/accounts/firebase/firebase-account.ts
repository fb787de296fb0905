import type { SignInMethod } from '@terrace/contracts/rules/accounts';
import { Refusal } from '@terrace/infra/refusal';
import type { RequestContext } from '../../../core/feature.ts';
import { findOrCreateAccount, type NewAccount } from '../sign-in/create-account.ts';
import { methodNotOffered, requireMethod } from '../sign-in/methods.ts';
import { signInExpired } from '../sign-in/tickets.ts';
import { type FirebaseMethod, readFirebaseConfig } from './firebase-config.ts';
import { verifyIdToken } from './id-token.ts';

/** By Firebase's name for a provider: its name in our environment, and in the site's settings. */
const PROVIDERS = new Map<string, [FirebaseMethod, SignInMethod]>([
  ['google.com', ['google', 'google']],
  ['apple.com', ['apple', 'apple']],
  ['password', ['email', 'password']],
  ['phone', ['phone', 'phone_code']],
]);

/** The account that an ID token belongs to. Only a verified address links or opens one. */
export async function findFirebaseAccount(
  context: RequestContext,
  token: string,
  details: NewAccount,
) {
  const { db } = context;
  const firebase = readFirebaseConfig(context.config);
  const claims = firebase && (await verifyIdToken(token, firebase.client));
  if (!claims) throw signInExpired();
  const provider = PROVIDERS.get(claims.firebase.sign_in_provider);
  if (!provider || !firebase.methods.includes(provider[0])) throw methodNotOffered();
  requireMethod(context, provider[1]);

  const linked = await db
    .selectFrom('firebase_identities')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .where('uid', '=', claims.sub)
    .executeTakeFirst();
  // A number that the account has given up may be somebody else's by now.
  if (linked && provider[0] !== 'phone') return linked;

  const address =
    provider[0] === 'phone' ? claims.phone_number : claims.email_verified && claims.email;
  if (!address) {
    const message = 'Confirm your email address with the link that we sent, then sign in.';
    throw new Refusal(403, 'email_not_confirmed', message);
  }
  const name = details.name ?? claims.name?.slice(0, 100);
  const user = await findOrCreateAccount(context, address, { ...details, name });
  await db
    .insertInto('firebase_identities')
    .values({ uid: claims.sub, user_id: user.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return user;
}
