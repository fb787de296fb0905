import { sql } from 'kysely';

/** True for a row of `table` whose advertisement is running. Pass `alias` if the query renames it. */
export function isPromoted(table: 'properties' | 'projects', alias: string = table) {
  const column = table === 'properties' ? 'property_id' : 'project_id';
  return sql<boolean>`exists (
    select from advertisements
    where ${sql.ref(`advertisements.${column}`)} = ${sql.ref(`${alias}.id`)}
      and advertisements.status = 'approved' and advertisements.ends_at > now()
  )`;
}

/** True for an advertisement that is waiting or running. A listing has at most one. */
export const isOpenAdvertisement = sql<boolean>`(
  advertisements.status = 'pending'
  or (advertisements.status = 'approved' and advertisements.ends_at > now())
)`;
