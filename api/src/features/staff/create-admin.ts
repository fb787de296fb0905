import { SIGN_IN_PATH } from '@terrace/contracts/rules/routes';
import { createAdmin } from '@terrace/contracts/staff/admins';
import { jsonb } from '@terrace/infra/database/json';
import { Refusal } from '@terrace/infra/refusal';
import { TOTP } from 'otpauth';
import { requiresAuthenticator } from '../../core/access.ts';
import type { Database } from '../../core/database.ts';
import { type Call, implement } from '../../core/feature.ts';
import { uniqueSlug } from '../../core/unique-slug.ts';
import { forgetGuesses } from '../accounts/attempt-counters.ts';
import { OPERATOR_SLUG } from '../accounts/operator-key.ts';
import { hashNewPassword } from '../accounts/passwords.ts';
import { hashRecoveryCode, makeRecoveryCodes } from '../accounts/security/authenticator.ts';
import { mailSecurityNotice } from '../accounts/security/security-notice.ts';
import { endSessionsOf } from '../accounts/sessions.ts';
import { liftSuspension } from '../accounts/suspension.ts';

type CreateCall = Call<typeof createAdmin>;

const accountExists = () =>
  new Refusal(
    409,
    'admin_exists',
    'This address has an account. Give it a role in the console, or use --replace.',
  );

async function addAuthenticator(call: CreateCall, transaction: Database, userId: number) {
  const totp = new TOTP({ issuer: call.settings.company_name, label: call.input.email });
  const codes = makeRecoveryCodes();
  await transaction
    .insertInto('authenticators')
    .values({
      user_id: userId,
      secret: call.vault.seal(totp.secret.base32),
      is_confirmed: true,
      recovery_hashes: jsonb(codes.map(hashRecoveryCode)),
    })
    .execute();
  return { secret: totp.secret.base32, uri: totp.toString(), recovery_codes: codes };
}

/** Shuts out whoever had the account, and lets in whoever has just been given it. */
async function resetAccess(transaction: Database, userId: number, email: string) {
  await transaction.deleteFrom('authenticators').where('user_id', '=', userId).execute();
  await endSessionsOf(transaction, userId);
  await liftSuspension(transaction, userId);
  await forgetGuesses(transaction, email);
  await forgetGuesses(transaction, `authenticator ${userId}`);
}

export const createAdminRoute = implement(createAdmin, async (call) => {
  const { email, name, password, replace } = call.input;
  // Whoever can read that key can read the database. No other admin may become somebody else.
  if (replace && call.user.slug !== OPERATOR_SLUG) {
    throw new Refusal(
      403,
      'local_key_needed',
      "An account can be replaced only on the server itself, with the site's own key.",
    );
  }
  const access = {
    role: 'admin',
    is_active: true,
    password_hash: await hashNewPassword({ ...call, input: { password, re_password: password } }),
  } as const;
  const newName = name ?? email.replace(/@.*/, '');

  const data = await call.db.transaction().execute(async (transaction) => {
    const { id } = await transaction
      .insertInto('users')
      .values({ ...access, email, name: newName, slug: uniqueSlug(newName) })
      .onConflict((conflict) =>
        replace
          ? conflict.column('email').doUpdateSet({ ...access, name })
          : conflict.column('email').doNothing(),
      )
      .returning('id')
      .executeTakeFirstOrThrow(accountExists);
    await resetAccess(transaction, id, email);
    await mailSecurityNotice(call, transaction, { id, email }, 'Admin access was set up');
    // In the same transaction, so there is no moment at which a password alone could add one.
    const authenticator = requiresAuthenticator(call.config, access)
      ? await addAuthenticator(call, transaction, id)
      : null;
    return { id, email, authenticator, sign_in_url: `${call.origin}${SIGN_IN_PATH}?next=/admin` };
  });
  return { message: 'The admin is ready.', data };
});
