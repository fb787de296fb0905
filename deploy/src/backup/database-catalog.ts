// What the database says of its own tables, so that a feature's new table needs no line here.
import type { Connection } from '@terrace/infra/database/open-database';
import { type RawBuilder, sql } from 'kysely';

export const rowsOf = async <Row>(database: Connection, query: RawBuilder<Row>) =>
  (await query.execute(database)).rows;

/** Those of the site itself, and not of an extension that its host has installed. */
const ownRelations = sql`
  select * from pg_class
  where relnamespace = current_schema()::regnamespace
    and oid not in (select objid from pg_depend where deptype = 'e')`;

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** Unlogged tables hold what may be lost, and generated columns what can be worked out again. */
export const listTables = (database: Connection) =>
  rowsOf(
    database,
    sql<Table>`
      select relname as name, json_agg(
        json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
      ) as columns
      from (${ownRelations}) as relation join pg_attribute on attrelid = relation.oid
      where relkind in ('r', 'p') and not relispartition and relpersistence = 'p'
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );

export const listMaterializedViews = (database: Connection) =>
  rowsOf(
    database,
    sql<{ name: string }>`
      select relname as name from (${ownRelations}) as relation where relkind = 'm' order by oid`,
  );

export const listForeignKeys = (database: Connection) =>
  rowsOf(
    database,
    sql<{ table: string; name: string; definition: string }>`
      select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join (${ownRelations}) as relation on relation.oid = conrelid
      where contype = 'f' and conparentid = 0`,
  );

export const listSequences = (database: Connection) =>
  rowsOf(
    database,
    sql<{ name: string; value: string }>`
      select sequencename as name, last_value::text as value from pg_sequences
      where schemaname = current_schema() and last_value is not null`,
  );

export async function hasJobTables(database: Connection) {
  const found = await rowsOf(database, sql`select from pg_namespace where nspname = 'pgboss'`);
  return found.length > 0;
}
