import { register, verifyCode } from '@terrace/contracts/account/sign-in';
import { fieldRefusal } from '@terrace/infra/refusal';
import { implement } from '../../core/feature.ts';
import { uniqueSlug } from '../../core/unique-slug.ts';
import { CODE_MINUTES, issueCode, redeemCode, wrongCode } from './one-time-codes.ts';
import { hashSecret } from './passwords.ts';
import { normalisePhone } from './phone-number.ts';

const codeMail = (site: string, code: string) => ({
  subject: `${code} is your ${site} code`,
  text:
    `Your code is ${code}. Enter it to confirm your email address; it works for ${CODE_MINUTES} minutes.\n\n` +
    `If you did not register with ${site}, you can ignore this message.`,
});

const alreadyRegisteredMail = (site: string, origin: string) => ({
  subject: `You already have a ${site} account`,
  text:
    `Somebody tried to register with this address, which already has an account. Sign in at ${origin}/login\n\n` +
    'If it was not you, you can ignore this message. Your account has not changed.',
});

// The reply and the work are the same whether or not the address has an account. Only its owner
// learns which, from the mail.
export const registerRoute = implement(register, async ({ input, db, mail, settings, origin }) => {
  if (input.password !== input.re_password) {
    throw fieldRefusal('re_password', 'passwords_differ', 'The passwords do not match.');
  }
  const account = {
    name: input.name,
    mobile: normalisePhone(input.mobile ?? '', settings.phone_country),
    password_hash: await hashSecret(input.password),
  };
  const existing = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', input.email)
    .executeTakeFirst();

  const subject = { purpose: 'register', address: input.email } as const;
  const code = await issueCode(db, subject, existing ? null : account);
  const site = settings.company_name;
  await mail.sendNow({
    to: input.email,
    ...(existing ? alreadyRegisteredMail(site, origin) : codeMail(site, code)),
  });
  return { message: 'Check your email for the code.', data: null };
});

export const verifyCodeRoute = implement(verifyCode, async ({ input, db }) => {
  const account = await redeemCode(db, { purpose: 'register', address: input.email }, input.otp);
  if (!account) throw wrongCode();
  await db
    .insertInto('users')
    .values({ ...account, email: input.email, slug: uniqueSlug(account.name) })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .execute();
  return { message: 'Your email address is confirmed.', data: null };
});
