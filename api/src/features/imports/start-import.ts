import { randomUUID } from 'node:crypto';
import { startImport } from '@terrace/contracts/imports/imports';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { type Call, implement } from '../../core/feature.ts';
import { type Columns, describeColumns } from './mapping/columns.ts';
import { currenciesSpelled } from './mapping/currencies.ts';
import type { ImportOptions } from './mapping/options.ts';
import { openListingFile } from './open-listing-file.ts';
import { FileProblem } from './problems.ts';
import type { OpenFile } from './reading/table.ts';
import { presentImport } from './report.ts';
import { importJob } from './run-import.ts';

const uploadedFile = (file: File): OpenFile =>
  async function* () {
    yield* file.stream() as unknown as AsyncIterable<Uint8Array>;
  };

async function findOwnerId(db: Database, email: string) {
  const owner = await db
    .selectFrom('users')
    .select(['id', 'is_active'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (!owner) throw fieldRefusal('owner', 'unknown_owner', `No account has the address ${email}.`);
  if (!owner.is_active) {
    throw fieldRefusal('owner', 'owner_deactivated', `The account ${email} is deactivated.`);
  }
  return owner.id;
}

function chooseOptions(
  { input, settings }: Call<typeof startImport>,
  columns: Columns,
): ImportOptions {
  const siteCurrency = settings.currency_code;
  const inHeader = currenciesSpelled((columns.price ?? columns.rent)?.currencyMark ?? '');
  const currency = input.currency ?? (inHeader.includes(siteCurrency) ? undefined : inHeader[0]);
  const { rate } = input;

  const isForeign = currency !== undefined && currency !== siteCurrency;
  if (isForeign && !rate) {
    const message = `The file is in ${currency} and the site in ${siteCurrency}. Give a rate: what 1 ${currency} is worth in ${siteCurrency}.`;
    throw fieldRefusal('rate', 'rate_required', message);
  }
  if (!isForeign && rate && rate !== 1) {
    const message = `Give the currency that the rate converts into ${siteCurrency}.`;
    throw fieldRefusal('currency', 'currency_required', message);
  }
  return {
    siteCurrency,
    siteAreaUnit: settings.area_unit,
    siteLanguage: settings.default_language,
    currency,
    rate,
  };
}

function refuseFile(error: unknown): never {
  throw error instanceof FileProblem ? fieldRefusal('file', 'unreadable', error.message) : error;
}

export const startImportRoute = implement(startImport, async (call) => {
  const { db, files, jobs, input, settings } = call;
  const ownerId = await findOwnerId(db, input.owner);
  const open = uploadedFile(input.file);
  const { table, columns } = await openListingFile(open, settings.default_language).catch(
    refuseFile,
  );
  const options = chooseOptions(call, columns);
  const { recognised, ignored } = describeColumns(table.header, columns);

  const fileKey = `imports/${randomUUID()}`;
  await files.put(fileKey, open());
  try {
    const run = await db.transaction().execute(async (transaction) => {
      const queued = await transaction
        .insertInto('imports')
        .values({
          owner_id: ownerId,
          source: input.source,
          file_name: input.file.name,
          file_key: fileKey,
          options: jsonb(options),
          recognised_columns: jsonb(recognised),
          ignored_columns: jsonb(ignored),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      await jobs.enqueue(importJob, { importId: queued.id }, transaction);
      return queued;
    });
    return { message: 'The import has started.', data: presentImport(run) };
  } catch (error) {
    await files.remove(fileKey);
    throw error;
  }
});
