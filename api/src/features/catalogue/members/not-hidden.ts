import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import type { Condition } from '../search/listing-filters.ts';
import { allBut, sameAs } from '../summaries/term-sets.ts';

export interface Searcher {
  db: Database;
  user?: { id: number };
}

/**
 * The condition on `properties` that leaves out what this member has hidden. The ids are read
 * first, so that the search of somebody who has hidden nothing is planned as a visitor's is.
 */
export async function notHidden({ db, user }: Searcher): Promise<Condition[]> {
  if (!user) return [];
  const rows = await db
    .selectFrom('hidden_homes')
    .select('property_id')
    .where('user_id', '=', user.id)
    .execute();
  const ids = rows.map(({ property_id }) => property_id);
  return ids.length > 0 ? [sameAs(allBut(ids), sql`id <> all(${ids}::integer[])`)] : [];
}
