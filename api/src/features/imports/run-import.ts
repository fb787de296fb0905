import type { FileStore } from '@terrace/infra/file-store';
import type { Job, JobRun } from '@terrace/infra/jobs';
import { sql } from 'kysely';
import type { Worker } from '../../core/feature.ts';
import type { Services } from '../../core/services.ts';
import { loadCategories } from './load-categories.ts';
import { type MappingContext, mapRow } from './mapping/map-row.ts';
import { surveyTable } from './mapping/survey.ts';
import { openListingFile } from './open-listing-file.ts';
import { openGazetteer } from './places/gazetteer.ts';
import { FileProblem, RowProblem } from './problems.ts';
import type { OpenFile, Table } from './reading/table.ts';
import type { Import } from './tables.ts';
import { type Batch, writeBatch } from './write-batch.ts';

export const importJob: Job<{ importId: number }> = { name: 'run-import', timeoutSeconds: 3600 };

/** Requests wait behind a batch on the embedded database's one connection, so it is small. */
export const BATCH_ROWS = 100;

const UNFINISHED = ['queued', 'running'] as const;

const storedFile = (files: FileStore, key: string): OpenFile =>
  async function* () {
    const stream = await files.stream(key);
    if (!stream) throw new FileProblem('The uploaded file is gone. Start the import again.');
    yield* stream as AsyncIterable<Uint8Array>;
  };

async function* mapInBatches(table: Table, context: MappingContext, rowsDone: number) {
  let batch: Batch = { start: rowsDone, listings: [], problems: [] };
  let position = 0;
  for await (const { line, cells } of table.rows()) {
    position += 1;
    if (position <= rowsDone) continue;
    try {
      batch.listings.push(mapRow(cells, context));
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      batch.problems.push(error.at(line));
    }
    if (position - batch.start === BATCH_ROWS) {
      yield batch;
      batch = { start: position, listings: [], problems: [] };
    }
  }
  if (position > batch.start) yield batch;
}

/** Goes on from the last committed batch. Returns false when another run has taken over. */
async function importRows(run: Import, { db, files, signal }: Services & JobRun) {
  const { options } = run;
  const open = storedFile(files, run.file_key);
  const { table, columns } = await openListingFile(open, options.siteLanguage);
  const [survey, categories, findPlace] = await Promise.all([
    surveyTable(table, columns),
    loadCategories(db),
    columns.latitude ? openGazetteer() : () => undefined,
  ]);
  if (survey.rowCount === 0) throw new FileProblem('The file has no rows below its header.');
  await db
    .updateTable('imports')
    .set({ rows_total: survey.rowCount })
    .where('id', '=', run.id)
    .execute();

  const context = { header: table.header, columns, survey, options, categories, findPlace };
  for await (const batch of mapInBatches(table, context, run.rows_read)) {
    signal.throwIfAborted();
    if (!(await writeBatch(db, run.id, batch))) return false;
  }
  // The embedded database never gathers statistics by itself, and searches depend on them.
  await sql`analyze properties`.execute(db);
  return true;
}

async function finish({ db, files }: Services, run: Import, failureReason?: string) {
  await db
    .updateTable('imports')
    .set({
      status: failureReason ? 'failed' : 'done',
      failure_reason: failureReason,
      finished_at: sql`now()`,
    })
    .where('id', '=', run.id)
    .where('status', 'in', UNFINISHED)
    .execute();
  await files.remove(run.file_key);
}

async function requireSomeListing({ db }: Services, importId: number) {
  const run = await db
    .selectFrom('imports')
    .select(['created', 'updated', 'problems'])
    .where('id', '=', importId)
    .executeTakeFirst();
  const first = run?.problems[0];
  if (first && run.created + run.updated === 0) {
    throw new FileProblem(`No row could be imported. Line ${first.line}: ${first.message}`);
  }
}

export async function runImport({ importId }: { importId: number }, context: Services & JobRun) {
  const run = await context.db
    .updateTable('imports')
    .set({ status: 'running' })
    .where('id', '=', importId)
    .where('status', 'in', UNFINISHED)
    .returningAll()
    .executeTakeFirst();
  if (!run) return;

  try {
    if (!(await importRows(run, context))) return;
    await requireSomeListing(context, importId);
    await finish(context, run);
  } catch (error) {
    if (error instanceof FileProblem) return finish(context, run, error.message);
    if (context.isLastAttempt && !context.signal.aborted) {
      await finish(
        context,
        run,
        'The server failed; its log has the cause. Import the file again.',
      );
    }
    throw error;
  }
}

/** After a crash the queue would wait out the job's whole time limit before trying again. */
export const resumeImports: Worker = async ({ db, jobs }) => {
  const interrupted = await db
    .selectFrom('imports')
    .select('id')
    .where('status', 'in', UNFINISHED)
    .orderBy('id')
    .execute();
  for (const { id } of interrupted) await jobs.enqueue(importJob, { importId: id });
};
