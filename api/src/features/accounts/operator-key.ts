import type { Database } from '../../core/database.ts';
import { endSession, findSession, startSession } from './sessions.ts';

/** No member can have this slug, since theirs end in a random suffix of seven characters. */
export const OPERATOR_SLUG = 'operator';
const UNTIL_REPLACED_HOURS = 10 * 365 * 24;

/**
 * A token for the `terrace` command on the server's own machine, replacing the previous one. It
 * belongs to an admin with no email or password, so it passes the same checks as any other.
 */
export async function issueOperatorKey(db: Database, previousKey?: string): Promise<string> {
  const previous = previousKey && (await findSession(db, previousKey));
  if (previous) await endSession(db, previous.id);

  const operator = await db
    .insertInto('users')
    .values({ slug: OPERATOR_SLUG, name: 'Local operator', role: 'admin' })
    .onConflict((conflict) => conflict.column('slug').doUpdateSet({ is_active: true }))
    .returning('id')
    .executeTakeFirstOrThrow();
  // Whoever can read the key's file can read the database too, so a code would add nothing.
  return startSession(db, operator.id, { hours: UNTIL_REPLACED_HOURS, hasSecondFactor: true });
}
