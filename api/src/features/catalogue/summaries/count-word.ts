import { PREPARED } from '@terrace/infra/database/prepared';
import { sql } from 'kysely';
import { type Database, isOneOf } from '../../../platform/database.ts';

/**
 * How many homes on offer have any of these forms of a word, and how many there are in all. Tallies
 * cannot tell what overlaps, so this is undefined unless a single word is all that occurs.
 */
export async function countWord(db: Database, forms: string[][]) {
  const { rows } = await sql<{ key: string; total: number; homes: number }>`
    select key, sum(case facet when 'word' then count else -count end)::bigint as total,
      (select sum(count)::bigint from tallies where facet = 'category') as homes
    from tallies where facet in ('word', 'closed word') and ${isOneOf('key', forms.flat())}
    group by key ${PREPARED}`.execute(db);
  const onOffer = new Map(rows.flatMap((row) => (row.total > 0 ? [[row.key, row]] : [])));
  const occurring = forms.filter((words) => words.every((word) => onOffer.has(word)));
  const [word = '', ...others] = new Set(occurring.flat());
  return others.length === 0 ? onOffer.get(word) : undefined;
}
