import { jsonb } from '@terrace/infra/database/json';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { hashToken, randomToken } from '@terrace/infra/secrets';
import { sql } from 'kysely';
import type { RegistryDatabase } from './tables.ts';

/** Makes a leaked token easy to recognise, for people and for secret scanners. */
export const PUBLISHER_PREFIX = 'terrace_pub_';

export interface Scope {
  remotes: string[];
  environments: string[];
}

export interface Caller {
  name: string;
  /** An operator has none, and may do everything. */
  scope?: Scope;
}

export function requireScope({ name, scope }: Caller, wanted: Partial<Scope>): void {
  for (const kind of ['remotes', 'environments'] as const) {
    const outside = scope && wanted[kind]?.find((item) => !scope[kind].includes(item));
    if (!outside) continue;
    const covered = scope[kind].join(', ') || 'none';
    throw new Refusal(
      403,
      'out_of_scope',
      `The ${name} does not cover ${outside}. Its ${kind}: ${covered}.`,
    );
  }
}

export function requireOperator(caller: Caller): void {
  if (caller.scope)
    throw new Refusal(403, 'not_allowed', "This needs an operator's token, not a publisher's.");
}

const active = (db: RegistryDatabase) =>
  db.selectFrom('publisher_tokens').where('revoked_at', 'is', null);

export async function findPublisher(
  db: RegistryDatabase,
  token: string,
): Promise<Caller | undefined> {
  const row = await active(db)
    .select(['name', 'remotes', 'environments'])
    .where('token_hash', '=', hashToken(token))
    .executeTakeFirst();
  return row && { name: `token ${row.name}`, scope: row };
}

export const listTokens = (db: RegistryDatabase) =>
  active(db).select(['name', 'remotes', 'environments', 'created_at']).orderBy('name').execute();

/** The token is returned this once. Only its hash is kept. */
export async function createToken(db: RegistryDatabase, name: string, scope: Scope) {
  const token = PUBLISHER_PREFIX + randomToken();
  const created = await db
    .insertInto('publisher_tokens')
    .values({
      name,
      token_hash: hashToken(token),
      remotes: jsonb(scope.remotes),
      environments: jsonb(scope.environments),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created)
    throw new Refusal(
      409,
      'name_taken',
      `There is a token named ${name} already. Revoke it first.`,
    );
  return { name, ...scope, token };
}

export async function revokeToken(db: RegistryDatabase, name: string) {
  const revoked = await db
    .updateTable('publisher_tokens')
    .set({ revoked_at: sql`now()` })
    .where('name', '=', name)
    .where('revoked_at', 'is', null)
    .returning('name')
    .executeTakeFirst();
  if (!revoked) throw notFound(`The token ${name}`);
  return revoked;
}
