import { getImport, type ImportReport } from '@terrace/contracts/imports/imports';
import { notFound } from '@terrace/infra/refusal';
import { implement } from '../../core/feature.ts';
import type { Import } from './tables.ts';

export const presentImport = (run: Import): ImportReport => ({
  ...run,
  created_at: run.created_at.toISOString(),
  finished_at: run.finished_at?.toISOString() ?? null,
});

export const getImportRoute = implement(getImport, async ({ db, input }) => {
  const run = await db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', input.id)
    .executeTakeFirst();
  if (!run) throw notFound('This import');
  return { data: presentImport(run) };
});
