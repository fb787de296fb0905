import { confirmContactChange, requestContactChange } from '@terrace/contracts/account/security';
import { fieldRefusal } from '@terrace/infra/refusal';
import { implement } from '../../../core/feature.ts';
import { confirmedColumns, findOwner, isEmail, readAddress } from '../addresses.ts';
import { redeemCode } from '../one-time-codes.ts';
import { codeMessage, sendCode } from '../send-code.ts';
import { requireFreshProof } from './fresh-proof.ts';
import { mailSecurityNotice } from './security-notice.ts';

export const requestContactChangeRoute = implement(requestContactChange, async (call) => {
  const address = readAddress(call.input, call.settings);
  await requireFreshProof(call);
  const subject = { purpose: 'contact', address, user_id: call.user.id } as const;
  await sendCode(call, subject, codeMessage(call, 'use this address for your account.'));
  return { message: 'The code is on its way.', data: null };
});

export const confirmContactChangeRoute = implement(confirmContactChange, async (call) => {
  const { db, input, user } = call;
  const address = readAddress(input, call.settings);
  await redeemCode(db, { purpose: 'contact', address, user_id: user.id }, input.otp);

  await db.transaction().execute(async (transaction) => {
    // Said only now, to somebody who has shown that the address is theirs.
    const owner = await findOwner(transaction, address);
    if (owner && owner.id !== user.id) {
      throw fieldRefusal('otp', 'address_in_use', 'Another account already signs in with this.');
    }
    await transaction
      .updateTable('users')
      .set(confirmedColumns(address))
      .where('id', '=', user.id)
      .execute();
    // These were linked by an address that the account may no longer have.
    await transaction.deleteFrom('firebase_identities').where('user_id', '=', user.id).execute();
    const change = isEmail(address)
      ? 'The email address was changed'
      : 'A phone number was confirmed';
    await mailSecurityNotice(call, transaction, user, change);
  });
  return { message: 'The change is saved.', data: null };
});
