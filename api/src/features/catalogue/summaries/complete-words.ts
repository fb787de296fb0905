import { PREPARED } from '@terrace/infra/database/prepared';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';

/** With more, looking each up is no faster than looking up their beginning. */
const MOST_COMPLETIONS = 16;

/** For each beginning of any public word: those words if they are few, and how often they occur. */
export async function completeWords(db: Database, beginnings: string[]) {
  const { rows } = await sql<{ beginning: string; words: string[] | null; count: number }>`
    select beginning, sum(count)::bigint as count,
      case when count(*) <= ${sql.lit(MOST_COMPLETIONS)} then array_agg(key) end as words
    from unnest(${beginnings}::text[]) as beginning, lateral (
      select key, sum(count) as count from tallies
      where facet = 'word' and key >= beginning and key < beginning || ${'\u{10ffff}'}
      group by key having sum(count) > 0 order by key limit ${sql.lit(MOST_COMPLETIONS + 1)}
    ) as completions
    group by beginning ${PREPARED}`.execute(db);
  return new Map(rows.map((row) => [row.beginning, row]));
}
