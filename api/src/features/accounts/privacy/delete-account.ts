import { deleteAccount } from '@terrace/contracts/account/privacy';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import { planRemovalOfListingFiles } from '../../listings/owner-files.ts';
import { requireFreshProof } from '../security/fresh-proof.ts';
import { bankReceiptFolder } from '../../payments/bank/receipt-files.ts';
import { keepAnAdmin } from '../../staff/keep-an-admin.ts';
import type { User } from '../tables.ts';
import { documentFolder } from '../verification/documents.ts';

/** These rows know a person by address, so no foreign key removes them. */
async function forgetAddresses(transaction: Database, user: User) {
  const addresses = [user.email ?? '', user.is_mobile_confirmed ? user.mobile : ''];
  await transaction.deleteFrom('contact_messages').where('email', 'in', addresses).execute();
  await transaction.deleteFrom('address_claims').where('email', 'in', addresses).execute();
  await transaction.deleteFrom('sign_in_tickets').where('address', 'in', addresses).execute();
  await transaction.deleteFrom('outbox').where('recipient', 'in', addresses).execute();
}

export const deleteAccountRoute = implement(deleteAccount, async (call) => {
  const { db, user } = call;
  await requireFreshProof(call);
  const removeListingFiles = await planRemovalOfListingFiles(call, user.id);
  await db.transaction().execute(async (transaction) => {
    await keepAnAdmin(transaction, user.id);
    await forgetAddresses(transaction, user);
    // The foreign keys do the rest, as `personal-data.ts` lists it.
    await transaction.deleteFrom('users').where('id', '=', user.id).execute();
  });
  call.log.info({ userId: user.id }, 'account deleted');

  for (const folder of [documentFolder, bankReceiptFolder])
    await call.files.remove(folder(user.id));
  if (user.picture) await call.images.remove(user.picture);
  await removeListingFiles();
  return { message: 'Your account is deleted.', data: null };
});
