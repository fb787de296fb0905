import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';

/** With more, looking each up is no faster than looking up their beginning. */
const MOST_COMPLETIONS = 16;

/**
 * For each beginning that has a few, the words of public properties that start with it. To match
 * a beginning, the index first collects every property that has it; whole words let it skip.
 */
export async function completeWords(db: Database, beginnings: string[]) {
  const { rows } = await sql<{ beginning: string; words: string[] }>`
    select beginning, array(
      select distinct key from tallies
      where facet = 'word' and key >= beginning and key < beginning || ${'\u{10ffff}'}
      order by key limit ${MOST_COMPLETIONS + 1}
    ) as words
    from unnest(${beginnings}::text[]) as beginning`.execute(db);
  return new Map(
    rows
      .filter(({ words }) => words.length > 0 && words.length <= MOST_COMPLETIONS)
      .map(({ beginning, words }) => [beginning, words]),
  );
}
