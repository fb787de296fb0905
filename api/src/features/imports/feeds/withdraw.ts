import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import type { Import } from '../tables.ts';

/**
 * Makes inactive the source's listings that a feed no longer has, and counts them. A row that was
 * skipped for a mistake keeps its listing; if any row's id is unreadable, all are kept.
 */
export function withdrawMissing(db: Database, run: Import) {
  return db.transaction().execute(async (transaction) => {
    const rows = transaction
      .selectFrom('import_rows')
      .select('position')
      .where('import_rows.import_id', '=', run.id);
    if (await rows.where('listing_key', 'is', null).limit(1).executeTakeFirst()) return;

    const isMissing = sql<boolean>`owner_id = ${run.owner_id} and import_source = ${run.source} and is_active
      and not exists ${rows.where('listing_key', '=', sql.ref<string>('properties.import_id'))}`;
    const counted = transaction
      .selectFrom('properties')
      .select(sql<number>`count(*)`.as('count'))
      .where(isMissing);
    await transaction
      .updateTable('imports')
      .set({ withdrawn: sql`withdrawn + ${counted}` })
      .where('id', '=', run.id)
      .execute();
    if (run.is_dry_run) return;
    await transaction
      .updateTable('properties')
      .set({ is_active: false, is_withdrawn: true, updated_at: sql`now()` })
      .where(isMissing)
      .execute();
  });
}
