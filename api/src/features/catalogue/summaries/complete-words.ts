import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';

/** With more, looking each up is no faster than looking up their beginning. */
const MOST_COMPLETIONS = 16;

/**
 * For each beginning that has a few, the words of public properties that start with it, and how
 * often they occur. To match a beginning, the index first collects every property that has it;
 * whole words let it skip.
 */
export async function completeWords(db: Database, beginnings: string[]) {
  const { rows } = await sql<{ beginning: string; words: string[]; count: number }>`
    select beginning, array_agg(key) as words, sum(count)::bigint as count
    from unnest(${beginnings}::text[]) as beginning, lateral (
      select key, sum(count) as count from tallies
      where facet = 'word' and key >= beginning and key < beginning || ${'\u{10ffff}'}
      group by key order by key limit ${MOST_COMPLETIONS + 1}
    ) as completions
    group by beginning having count(*) <= ${MOST_COMPLETIONS}`.execute(db);
  return rows;
}
