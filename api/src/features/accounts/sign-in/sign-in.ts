import { signIn, signOut } from '@terrace/contracts/account/sign-in';
import { hasStaffRole } from '@terrace/contracts/rules/roles';
import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { accountDeactivated, requiresAuthenticator } from '../../../core/access.ts';
import { type Call, implement } from '../../../core/feature.ts';
import { findOwner } from '../addresses.ts';
import { limitGuesses } from '../attempt-counters.ts';
import { findFirebaseAccount } from '../firebase/firebase-account.ts';
import { isTooCommon, matchesPassword } from '../passwords.ts';
import { presentOwnUser } from '../present-user.ts';
import { passSecondFactor } from '../security/authenticator.ts';
import { endSession, type SessionLifetime, startSession } from '../sessions.ts';
import { findOrCreateAccount } from './create-account.ts';
import { fillInProfile } from './fill-in-profile.ts';
import { requireMethod } from './methods.ts';
import { addressOfTicket, spendTicket } from './tickets.ts';

const STAFF_LIFETIME: SessionLifetime = { hours: 12, idleMinutes: 30 };

type SignInCall = Call<typeof signIn>;

const required = (field: string) => fieldRefusal(field, 'required', 'This is required.');

async function findByPassword(call: SignInCall) {
  const { email, password } = call.input;
  if (!email) throw required('email');
  if (!password) throw required('password');

  const user = await findOwner(call.db, email);
  const matches = await matchesPassword(call, user?.password_hash, password);
  await limitGuesses(call.db, email, matches);
  if (!user || !matches) {
    throw new Refusal(401, 'incorrect_details', 'The email address or the password is incorrect.');
  }
  if (!hasStaffRole(user.role)) requireMethod(call, 'password');
  return user;
}

/** Who the proof says is signing in. An `email` or a `mobile` sent beside an `auth_id` counts for nothing. */
async function identify(call: SignInCall) {
  const { auth_id: proof, password, name, address } = call.input;
  const details = { name: name || undefined, address };
  if (proof?.includes('.')) return { user: await findFirebaseAccount(call, proof, details) };
  if (!proof || password) return { user: await findByPassword(call) };
  const confirmed = await addressOfTicket(call.db, proof);
  return { user: await findOrCreateAccount(call, confirmed, details), ticket: proof };
}

export const signInRoute = implement(signIn, async (call) => {
  const { db, input, config, settings } = call;
  const { user, ticket } = await identify(call);
  if (!user.is_active) throw accountDeactivated();
  const hasSecondFactor = await passSecondFactor(call, user, input.authenticator_code);
  // Only now, so that the ticket is still good when the authenticator's code follows it.
  if (ticket) await spendTicket(db, ticket);

  const isGuarded = requiresAuthenticator(config, user);
  const memberLifetime = {
    hours: settings.session_hours,
    idleMinutes: settings.session_idle_minutes,
  };
  const token = await startSession(db, user.id, {
    ...(isGuarded ? STAFF_LIFETIME : memberLifetime),
    hasSecondFactor,
    pushToken: input.fcm_id,
  });
  call.log.info({ userId: user.id }, 'signed in');
  return {
    data: presentOwnUser(await fillInProfile(call, user), call.imageUrl),
    token,
    needs_authenticator: isGuarded && !hasSecondFactor,
    is_password_common: !!input.password && (await isTooCommon(config, input.password)),
  };
});

export const signOutRoute = implement(signOut, async ({ db, sessionId }) => {
  await endSession(db, sessionId);
  return { message: 'You are signed out.', data: null };
});
