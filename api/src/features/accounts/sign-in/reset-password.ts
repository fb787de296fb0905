import { forgotPassword, resetPassword } from '@terrace/contracts/account/sign-in';
import { notFound } from '@terrace/infra/refusal';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { findOwner } from '../addresses.ts';
import { redeemCode } from '../one-time-codes.ts';
import { hashNewPassword } from '../passwords.ts';
import { replacePassword } from '../security/change-password.ts';
import { codeMessage, sendCode } from '../send-code.ts';

const noAccount = ({ settings, origin }: RequestContext) => ({
  subject: `This address has no ${settings.company_name} account`,
  text:
    'Somebody asked to reset the password for this address, but it has no account. ' +
    `Try another address, or register at ${origin}/register\n\nIf it was not you, you can ignore this message.`,
});

// As with registering, only the mail tells whether the address has an account.
export const forgotPasswordRoute = implement(forgotPassword, async (call) => {
  const { email } = call.input;
  const page = `${call.origin}/forgot-password?${new URLSearchParams({ email }).toString()}`;
  const compose = (await findOwner(call.db, email))
    ? codeMessage(call, `choose a new password at ${page}`)
    : () => noAccount(call);
  await sendCode(call, { purpose: 'reset', address: email }, compose);
  return { message: 'Check your email for the code.', data: null };
});

export const resetPasswordRoute = implement(resetPassword, async (call) => {
  const { db, input } = call;
  const passwordHash = await hashNewPassword(call);
  await redeemCode(db, { purpose: 'reset', address: input.email }, input.otp);
  const user = await findOwner(db, input.email);
  if (!user) throw notFound('The account');
  await replacePassword(call, user, passwordHash);
  return { message: 'Your password is changed.', data: null };
});
