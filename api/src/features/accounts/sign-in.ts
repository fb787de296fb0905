import { signIn, signOut } from '@terrace/contracts/account/sign-in';
import { Refusal } from '@terrace/infra/refusal';
import { accountDeactivated } from '../../core/access.ts';
import { implement } from '../../core/feature.ts';
import { matchesSecret } from './passwords.ts';
import { presentOwnUser } from './present-user.ts';
import { endSession, startSession } from './sessions.ts';

export const signInRoute = implement(signIn, async ({ input, db, imageUrl }) => {
  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', input.email)
    .executeTakeFirst();
  const matches = await matchesSecret(user?.password_hash, input.password);
  if (!user || !matches) {
    throw new Refusal(401, 'incorrect_details', 'The email address or the password is incorrect.');
  }
  if (!user.is_active) throw accountDeactivated();
  return { data: presentOwnUser(user, imageUrl), token: await startSession(db, user.id) };
});

export const signOutRoute = implement(signOut, async ({ db, sessionId }) => {
  await endSession(db, sessionId);
  return { message: 'You are signed out.', data: null };
});
