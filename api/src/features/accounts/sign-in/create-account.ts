import { demoMode } from '../../../core/access.ts';
import type { RequestContext } from '../../../core/feature.ts';
import { uniqueSlug } from '../../../core/unique-slug.ts';
import { confirmedColumns, findOwner } from '../addresses.ts';
import type { User } from '../tables.ts';

export type NewAccount = Partial<Pick<User, 'name' | 'mobile' | 'address' | 'password_hash'>>;

/** The account of an address that has just been confirmed. It is made if there is none. */
export async function findOrCreateAccount(
  { db, settings }: RequestContext,
  confirmed: string,
  { name = '', ...details }: NewAccount,
): Promise<User> {
  const existing = await findOwner(db, confirmed);
  if (existing) return existing;
  if (settings.demo_mode) throw demoMode();

  await db
    .insertInto('users')
    .values({ ...details, ...confirmedColumns(confirmed), name, slug: uniqueSlug(name) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const created = await findOwner(db, confirmed);
  if (!created) throw new Error('A new account was not stored.');
  return created;
}
