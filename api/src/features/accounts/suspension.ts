import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { endSessionsOf } from './sessions.ts';

/** Hides the account's listings, and remembers which, so that those it hid itself stay hidden later. */
export async function suspend(transaction: Database, userId: number) {
  const hide = (table: string) =>
    sql`update ${sql.table(table)} set is_active = false where owner_id = ${userId} and is_active returning id`;
  await sql`
    with hidden_properties as (${hide('properties')}), hidden_projects as (${hide('projects')})
    insert into suspensions (user_id, property_ids, project_ids)
    values (${userId}, array(select id from hidden_properties), array(select id from hidden_projects))
  `.execute(transaction);
  // The sessions are refused from now on. They stay until the restoring, so each device is told why.
  await transaction
    .updateTable('sessions')
    .set({ push_token: null })
    .where('user_id', '=', userId)
    .execute();
}

export async function liftSuspension(transaction: Database, userId: number) {
  await sql`
    with lifted as (delete from suspensions where user_id = ${userId} returning *),
    shown as (update properties set is_active = true where id in (select unnest(property_ids) from lifted))
    update projects set is_active = true where id in (select unnest(project_ids) from lifted)
  `.execute(transaction);
  await endSessionsOf(transaction, userId);
}
