import { jsonb } from '@terrace/infra/database/json';
import type { JobRun } from '@terrace/infra/jobs';
import { sql } from 'kysely';
import type { Services } from '../../../core/services.ts';
import { openAddress } from '../feeds/feed-address.ts';
import { fetchFeed } from '../feeds/fetch-feed.ts';
import { withdrawMissing } from '../feeds/withdraw.ts';
import { loadCategories } from '../load-categories.ts';
import { requireEssentials } from '../mapping/columns.ts';
import { idOfSkipped, type MappingContext, mapRow } from '../mapping/map-row.ts';
import { settleCurrency } from '../mapping/settle-currency.ts';
import { surveyTable } from '../mapping/survey.ts';
import { openListingFile } from '../open-listing-file.ts';
import { openGazetteer } from '../places/gazetteer.ts';
import { FileProblem, NotOnOffer, RowProblem } from '../problems.ts';
import type { Row, Table } from '../reading/table.ts';
import { reportRows, waitingForPhotos } from '../report.ts';
import { hasPart, openPart, partKey } from '../stored-files.ts';
import type { Import } from '../tables.ts';
import { advance, finish } from './finish.ts';
import { type ImportTask, photosJob } from './jobs.ts';
import { type Batch, type MappedRow, writeBatch } from './write-batch.ts';

/** Requests wait behind a batch on the embedded database's one connection, so it is small. */
export const BATCH_ROWS = 100;

function mapped({ line, cells }: Row, context: MappingContext): MappedRow {
  try {
    return { line, listing: mapRow(cells, context) };
  } catch (error) {
    if (!(error instanceof RowProblem)) throw error;
    return {
      line,
      problem: error,
      key: error instanceof NotOnOffer ? '' : idOfSkipped(cells, context),
    };
  }
}

async function* mapInBatches(table: Table, context: MappingContext, rowsDone: number) {
  let batch: Batch = { start: rowsDone, rows: [] };
  let position = 0;
  for await (const row of table.rows()) {
    position += 1;
    if (position <= rowsDone) continue;
    if (batch.rows.push(mapped(row, context)) === BATCH_ROWS) {
      yield batch;
      batch = { start: position, rows: [] };
    }
  }
  if (batch.rows.length > 0) yield batch;
}

/** Goes on from the last committed batch. Returns false when another run has taken over. */
async function importRows(run: Import, { db, files, signal, settingsStore }: Services & JobRun) {
  const record = db.updateTable('imports').where('id', '=', run.id);
  const { table, columns, describe } = await openListingFile(
    openPart(files, run, 'listings'),
    run.options,
  );
  // Recorded first, so that a file whose columns were not recognised can be mapped by hand.
  await record.set({ format: table.format, columns: jsonb(await describe()) }).execute();
  requireEssentials(columns, table.header);
  const options = settleCurrency(run.options, columns);

  const [survey, categories, findPlace, settings] = await Promise.all([
    surveyTable(table, columns),
    loadCategories(db),
    columns.latitude ? openGazetteer() : () => undefined,
    settingsStore.read(),
  ]);
  if (survey.rowCount === 0) throw new FileProblem('The file has no rows below its header.');
  await record.set({ rows_total: survey.rowCount }).execute();

  const context = { header: table.header, columns, survey, options, categories, findPlace };
  for await (const batch of mapInBatches(table, context, run.rows_read)) {
    signal.throwIfAborted();
    if (!(await writeBatch(db, run, batch, { settings, categories }))) return false;
    // As the tables grow, or each batch would go on being looked up as if they were still small.
    if (Number.isInteger(Math.log2(batch.start / BATCH_ROWS / 2) / 2)) {
      await sql`analyze properties (owner_id, import_source, import_id), import_rows`.execute(db);
    }
  }
  // The embedded database never gathers statistics by itself, and searches depend on them.
  if (!run.is_dry_run) await sql`analyze properties, import_rows`.execute(db);
  return true;
}

async function requireSomeListing({ db }: Services, importId: number) {
  if (await reportRows(db, importId).where('outcome', '!=', 'skipped').limit(1).executeTakeFirst())
    return;
  const first = await reportRows(db, importId).limit(1).executeTakeFirst();
  throw new FileProblem(`No row could be imported. Line ${first?.line}: ${first?.message}`);
}

export function runImport({ importId }: ImportTask, context: Services & JobRun) {
  const { db, files, jobs, config, signal } = context;
  return advance(context, importId, async (run) => {
    if (run.address && !(await hasPart(files, run, 'listings'))) {
      const address = openAddress(context.vault, run.address);
      await files.put(partKey(run, 'listings'), fetchFeed(address, config, signal));
    }
    if (!(await importRows(run, context))) return;
    await requireSomeListing(context, importId);
    if (run.address) await withdrawMissing(db, run);

    const isWaiting = await waitingForPhotos(db, importId)
      .select('position')
      .limit(1)
      .executeTakeFirst();
    await (isWaiting ? jobs.enqueue(photosJob, { importId }) : finish(context, run));
  });
}
