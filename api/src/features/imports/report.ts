import type { ImportReport, ImportSummary } from '@terrace/contracts/imports/imports';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import type { Import } from './tables.ts';

const PROBLEMS_SHOWN = 100;

export const reportRows = (db: Database, importId: number, onlyProblems = false) =>
  db
    .selectFrom('import_rows')
    .select(['position', 'line', 'outcome', 'title', 'column_name as column', 'value', 'message'])
    .where('import_id', '=', importId)
    .$if(onlyProblems, (query) => query.where(sql<boolean>`message <> ''`))
    .orderBy('position');

export const waitingForPhotos = (db: Database, importId: number) =>
  db.selectFrom('import_rows').where('import_id', '=', importId).where('photos', 'is not', null);

export const summarise = (run: Import): ImportSummary => ({
  ...run,
  is_feed: run.address !== null,
  created_at: run.created_at.toISOString(),
  finished_at: run.finished_at?.toISOString() ?? null,
});

export async function presentImport(db: Database, run: Import): Promise<ImportReport> {
  const { columns, options } = run;
  const waiting = await waitingForPhotos(db, run.id)
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  return {
    ...summarise(run),
    format: run.format,
    currency: options.currency ?? null,
    rate: options.rate ?? null,
    photos: options.photos ?? true,
    columns,
    recognised_columns: columns.flatMap(({ name, field }) =>
      field ? { column: name, field } : [],
    ),
    ignored_columns: columns.flatMap(({ name, field }) => (field ? [] : name)),
    preview: run.preview,
    photos_waiting: waiting.count,
    problems: await reportRows(db, run.id, true).limit(PROBLEMS_SHOWN).execute(),
  };
}
