import { register } from '@terrace/contracts/account/sign-in';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { findOwner } from '../addresses.ts';
import { hashNewPassword } from '../passwords.ts';
import { normalisePhone } from '../phone-number.ts';
import { codeMessage, sendCode } from '../send-code.ts';
import { claimForRegistration } from './address-claims.ts';
import { requireMethod } from './methods.ts';

const alreadyRegistered = ({ settings, origin }: RequestContext) => ({
  subject: `You already have a ${settings.company_name} account`,
  text:
    `Somebody tried to register with this address, which already has an account. Sign in at ${origin}/login\n\n` +
    'If it was not you, you can ignore this message. Your account has not changed.',
});

// The reply and the work are the same whether or not the address has an account. Only its owner
// learns which, from the mail.
export const registerRoute = implement(register, async (call) => {
  const { db, input, settings } = call;
  const { email, name } = input;
  requireMethod(call, 'password');
  const mobile = normalisePhone(input.mobile ?? '', settings.phone_country);
  const claim = { email, name, mobile, password_hash: await hashNewPassword(call) };
  await claimForRegistration(call, claim, input.password);

  const compose = (await findOwner(db, email))
    ? () => alreadyRegistered(call)
    : codeMessage(call, 'confirm your email address.');
  await sendCode(call, { purpose: 'sign_in', address: email }, compose);
  return { message: 'Check your email for the code.', data: null };
});
