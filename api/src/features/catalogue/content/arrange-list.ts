import { arrangeList } from '@terrace/contracts/catalogue/admin-content';
import { sql } from 'kysely';
import { implement } from '../../../core/feature.ts';

/** Where something new goes unless it is given a position. Ties are in order of id. */
export const lastPosition = (table: 'categories' | 'faqs' | 'slides') =>
  sql<number>`(select coalesce(max(position), 0) from ${sql.table(table)})`;

/** An id that has gone is ignored, and an item that is new goes last: somebody else was editing. */
export const arrangeListRoute = implement(arrangeList, async ({ db, input: { list, ids } }) => {
  const place = sql<number>`array_position(array[${sql.join(ids)}]::integer[], id)`;
  await db
    .updateTable(list)
    .set({ position: sql`coalesce(${place}, ${ids.length + 1})` })
    .execute();
  return { data: null };
});
