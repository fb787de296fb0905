import { migrate } from '@terrace/infra/database/migrate';
import type { Connection } from '@terrace/infra/database/open-database';
import { createJobTables } from '@terrace/infra/job-tables';
import { sql } from 'kysely';
import { type BackupManifest, damaged, MIGRATION_SETS } from './backup-format.ts';
import { listForeignKeys, listMaterializedViews, listTables } from './database-catalog.ts';

/**
 * Makes the tables as they were when the backup was taken, ready for its rows. It needs no
 * superuser, which a hosted PostgreSQL does not give.
 */
export async function startLoading(transaction: Connection, manifest: BackupManifest) {
  await createJobTables(transaction);
  for (const set of MIGRATION_SETS) {
    const upTo = manifest.migrations[set.owner]?.at(-1);
    if (upTo) await migrate(transaction, set, { upTo, isInTransaction: true });
  }

  const tables = await listTables(transaction);
  const foreignKeys = await listForeignKeys(transaction);
  const alter = (table: string, change: unknown) =>
    sql`alter table ${sql.id(table)} ${change}`.execute(transaction);

  // Rows arrive in any order, and what triggers would derive from them is in the backup already.
  await sql`set constraints all immediate`.execute(transaction);
  for (const { table, name } of foreignKeys)
    await alter(table, sql`drop constraint ${sql.id(name)}`);
  for (const { name } of tables) {
    await alter(name, sql`disable trigger user`);
    // Migrations put starter rows in, which the site may since have changed or deleted.
    await sql`truncate ${sql.id(name)}`.execute(transaction);
  }

  return {
    async addRows(table: string, lines: string[]) {
      const known = tables.find(({ name }) => name === table)?.columns;
      const names = manifest.tables[table] ?? [];
      const values = names.map((name, index) => {
        const type = known?.find((column) => column.name === name)?.type;
        if (!type) throw damaged(`its migrations make no column ${table}.${name}`);
        return sql`(line ->> ${sql.lit(index)})::${sql.raw(type)}`;
      });
      await sql`
        insert into ${sql.id(table)} (${sql.join(names.map((name) => sql.id(name)))})
        overriding system value
        select ${sql.join(values)}
        from jsonb_array_elements(${`[${lines.join()}]`}::text::jsonb) as line`.execute(
        transaction,
      );
    },

    /** Checks every reference, and then brings the tables up to date. */
    async finish() {
      for (const { table, name, definition } of foreignKeys)
        await alter(table, sql`add constraint ${sql.id(name)} ${sql.raw(definition)}`);
      for (const { name } of tables) await alter(name, sql`enable trigger user`);
      for (const [name, value] of Object.entries(manifest.sequences))
        await sql`select setval(quote_ident(${name}), ${value}::text::bigint)`.execute(transaction);
      for (const { name } of tables) await sql`analyze ${sql.id(name)}`.execute(transaction);
      for (const { name } of await listMaterializedViews(transaction))
        await sql`refresh materialized view ${sql.id(name)}`.execute(transaction);
      for (const set of MIGRATION_SETS) await migrate(transaction, set, { isInTransaction: true });
    },
  };
}
