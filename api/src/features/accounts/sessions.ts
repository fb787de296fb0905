import { hashToken, randomToken } from '@terrace/infra/secrets';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';

const LIFETIME_DAYS = 30;

export async function startSession(db: Database, userId: number, days = LIFETIME_DAYS) {
  const token = randomToken();
  await db
    .insertInto('sessions')
    .values({
      token_hash: hashToken(token),
      user_id: userId,
      expires_at: sql`now() + make_interval(days => ${days})`,
    })
    .execute();
  return token;
}

export async function findSession(db: Database, token: string) {
  const row = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .select('sessions.id as session_id')
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', sql<Date>`now()`)
    .executeTakeFirst();
  if (!row) return undefined;
  const { session_id: id, ...user } = row;
  return { id, user };
}

export async function endSession(db: Database, sessionId: number) {
  await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
}
