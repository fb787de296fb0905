import { deleteAccount } from '@terrace/contracts/account/privacy';
import type { Job } from '@terrace/infra/jobs';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { handleJob, implement } from '../../../core/feature.ts';
import { removeUnusedFiles } from '../../listings/media/unused-files.ts';
import { requireFreshProof } from '../security/fresh-proof.ts';
import type { User } from '../tables.ts';
import { documentFolder } from '../verification/documents.ts';
import { isMediaOf } from './personal-data.ts';

/** `shown` may be shared with other people's listings; `keys` are in the file store, and private. */
const removeFilesJob: Job<{ shown: string[]; keys: string[] }> = { name: 'remove-account-files' };
const FILES_AT_ONCE = 1000;

export const removeAccountFilesWorker = handleJob(
  removeFilesJob,
  async ({ shown, keys }, services) => {
    for (const key of keys) await services.files.remove(key);
    for (let start = 0; start < shown.length; start += FILES_AT_ONCE) {
      await removeUnusedFiles(services, shown.slice(start, start + FILES_AT_ONCE));
    }
  },
);

async function filesOf(db: Database, { id, picture }: User) {
  const { rows } = await sql<{ file: string | null }>`
    select unnest(array[title_image, meta_image, panorama_image]) as file from properties where owner_id = ${id}
    union select parameter_values ->> parameters.id::text from properties, parameters
      where owner_id = ${id} and parameters.type = 'file'
    union select unnest(array[title_image, meta_image]) from projects where owner_id = ${id}
    union select file from listing_media where ${isMediaOf(id)}
    union select file from uploads where owner_id = ${id}
  `.execute(db);
  const imports = await db
    .selectFrom('imports')
    .select('file_key')
    .where('owner_id', '=', id)
    .execute();
  return {
    shown: [picture, ...rows.map(({ file }) => file)].flatMap((file) => file || []),
    keys: [documentFolder(id), ...imports.map(({ file_key: key }) => key)],
  };
}

async function checkAnotherAdminStays(transaction: Database, userId: number) {
  const admins = await transaction
    .selectFrom('users')
    .select('id')
    .where((row) => row.and({ role: 'admin', is_active: true }))
    .where('email', 'is not', null)
    .forNoKeyUpdate()
    .execute();
  if (admins.length === 1 && admins[0]?.id === userId) {
    throw new Refusal(409, 'last_admin', 'The only admin of a site cannot be deleted.');
  }
}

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
  await db.transaction().execute(async (transaction) => {
    await checkAnotherAdminStays(transaction, user.id);
    await call.jobs.enqueue(removeFilesJob, await filesOf(transaction, user), transaction);
    await forgetAddresses(transaction, user);
    // The foreign keys do the rest, as `personal-data.ts` lists it.
    await transaction.deleteFrom('users').where('id', '=', user.id).execute();
  });
  call.log.info({ userId: user.id }, 'account deleted');
  return { message: 'Your account is deleted.', data: null };
});
