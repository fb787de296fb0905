import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import { handleJob } from '../../../platform/feature.ts';
import { liftTimeLimits } from '@terrace/infra/database/open-database';

const SUMMARIES = [
  { table: 'tallies', key: 'facet, key', sums: ['count'] },
  { table: 'map_cells', key: 'zoom, x, y', sums: ['count', 'latitude_sum', 'longitude_sum'] },
];

/** Leaves one row for each key, in one statement, so that readers see the same sums throughout. */
async function fold(db: Database) {
  // After a change to every listing there are millions of rows, and a fold that timed out would never catch up.
  await liftTimeLimits(db);
  await sql`select pg_advisory_xact_lock(hashtext('fold summaries'))`.execute(db);
  for (const { table, key, sums } of SUMMARIES) {
    await sql
      .raw(
        `with parts as (
          delete from ${table} where (${key}) in (select ${key} from ${table} where not is_folded)
          returning *
        )
        insert into ${table} (${key}, ${sums.join()}, is_folded)
        select ${key}, ${sums.map((column) => `sum(${column})`).join()}, true
        from parts group by ${key} having sum(count) <> 0`,
      )
      .execute(db);
  }
}

/** Every search reads through the entries that wait to be merged into such an index. */
const mergeWaitingEntries = (db: Database) =>
  sql`select gin_clean_pending_list(name::regclass) from unnest(array[
    'properties_by_words', 'properties_word_sample', 'properties_by_answers', 'properties_answer_sample'
  ]) as name`.execute(db);

export async function foldSummaries(db: Database) {
  await db.transaction().execute(fold);
  await mergeWaitingEntries(db);
}

export const foldWorker = handleJob(
  { name: 'fold-summaries', schedule: '* * * * *', retries: 0 },
  (_data, { db }) => foldSummaries(db),
);
