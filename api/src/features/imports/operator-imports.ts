import { getImport, startImport } from '@terrace/contracts/imports/imports';
import { fieldRefusal, notFound } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { requireEssentials } from './mapping/columns.ts';
import type { ImportOptions } from './mapping/options.ts';
import { CurrencyMissing, RateMissing, settleCurrency } from './mapping/settle-currency.ts';
import { openListingFile } from './open-listing-file.ts';
import { FileProblem } from './problems.ts';
import { optionsFor, queueImport } from './queue-import.ts';
import { presentImport } from './report.ts';
import { openUpload } from './stored-files.ts';

async function findOwnerId(db: Database, email: string) {
  const owner = await db
    .selectFrom('users')
    .select(['id', 'is_active'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (!owner) throw fieldRefusal('owner', 'unknown_owner', `No account has the address ${email}.`);
  if (!owner.is_active)
    throw fieldRefusal('owner', 'owner_deactivated', `The account ${email} is deactivated.`);
  return owner.id;
}

/** Refuses at once what the top of a file already shows to be wrong. */
async function checkOpening(file: File, options: ImportOptions) {
  try {
    const { table, columns } = await openListingFile(openUpload(file), options);
    requireEssentials(columns, table.header);
    settleCurrency(options, columns);
  } catch (error) {
    if (error instanceof RateMissing) throw fieldRefusal('rate', 'rate_required', error.message);
    if (error instanceof CurrencyMissing)
      throw fieldRefusal('currency', 'currency_required', error.message);
    throw error instanceof FileProblem ? fieldRefusal('file', 'unreadable', error.message) : error;
  }
}

export const operatorImportRoutes = [
  implement(startImport, async (call) => {
    const { db, input, settings } = call;
    const ownerId = await findOwnerId(db, input.owner);
    if (input.file) await checkOpening(input.file, optionsFor(settings, input));
    const run = await queueImport(
      call,
      { owner_id: ownerId, by_operator: true, is_dry_run: input.dry_run },
      input,
    );
    return { message: 'The import has started.', data: await presentImport(db, run) };
  }),

  implement(getImport, async ({ db, input }) => {
    const run = await db
      .selectFrom('imports')
      .selectAll()
      .where('id', '=', input.id)
      .executeTakeFirst();
    if (!run) throw notFound('This import');
    return { data: await presentImport(db, run) };
  }),
];
