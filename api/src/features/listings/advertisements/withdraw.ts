import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import type { Advertisement } from '../tables.ts';

/** Returns the place of an advertisement that never ran to the package that it came from. */
export async function givePlaceBack(transaction: Database, advertisement: Advertisement) {
  await transaction
    .updateTable('allowances')
    .set({ used: sql`greatest(used - 1, 0)` })
    .where('subscription_id', '=', advertisement.subscription_id)
    .where('feature', '=', advertisement.property_id ? 'property_feature' : 'project_feature')
    .execute();
}

/** Deletes an owner's advertisements by their id or their listing's. Returns how many there were. */
export async function withdrawAdvertisements(
  transaction: Database,
  column: 'id' | 'property_id' | 'project_id',
  id: number,
  ownerId: number,
) {
  const withdrawn = await transaction
    .deleteFrom('advertisements')
    .where(column, '=', id)
    .where('owner_id', '=', ownerId)
    .returningAll()
    .execute();
  const waiting = withdrawn.find(({ status }) => status === 'pending');
  if (waiting) await givePlaceBack(transaction, waiting);
  return withdrawn.length;
}
