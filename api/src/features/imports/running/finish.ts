import type { JobRun } from '@terrace/infra/jobs';
import { sql } from 'kysely';
import { handleJob, type Worker } from '../../../core/feature.ts';
import type { Services } from '../../../core/services.ts';
import { FileProblem } from '../problems.ts';
import type { Import } from '../tables.ts';
import { importJob } from './jobs.ts';

export const UNFINISHED = ['queued', 'running'] as const;

/** A dry run keeps its files, for the import that follows it. */
export async function finish({ db, files }: Services, run: Import, failureReason?: string) {
  await db
    .updateTable('imports')
    .set({
      status: failureReason ? 'failed' : 'done',
      failure_reason: failureReason,
      finished_at: sql`now()`,
    })
    .where('id', '=', run.id)
    .where('status', '=', 'running')
    .where('is_dry_run', '=', run.is_dry_run)
    .execute();
  if (!run.is_dry_run) await files.remove(run.file_key);
}

/** Does a step of an import that is still unfinished, and fails the import if the step cannot work. */
export async function advance(
  context: Services & JobRun,
  importId: number,
  step: (run: Import) => Promise<void>,
) {
  const run = await context.db
    .updateTable('imports')
    .set({ status: 'running' })
    .where('id', '=', importId)
    .where('status', 'in', UNFINISHED)
    .returningAll()
    .executeTakeFirst();
  if (!run) return;
  try {
    await step(run);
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

export const removeOldImportsWorker = handleJob(
  { name: 'remove-old-imports', schedule: '37 3 * * *' },
  async (_data, { db, files }) => {
    const removed = await db
      .deleteFrom('imports')
      .where(
        'finished_at',
        '<',
        sql<Date>`now() - case when is_dry_run then interval '2 days' else interval '30 days' end`,
      )
      .returning('file_key')
      .execute();
    for (const { file_key: key } of removed) await files.remove(key);
  },
);
