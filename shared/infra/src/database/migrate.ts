import { readdir } from 'node:fs/promises';
import { type Migration, Migrator, sql } from 'kysely';
import { errorMessage, PlainError } from '../plain-error.ts';
import { type Connection, liftTimeLimits } from './open-database.ts';

/** A migration is a module named `0001-subject.ts` whose default export is its SQL. */
async function readMigrations(folder: URL): Promise<Record<string, Migration>> {
  const migrations: Record<string, Migration> = {};
  for (const file of await readdir(folder)) {
    const name = /^(\d{4}-[\w-]+)\.ts$/.exec(file)?.[1];
    if (!name) continue;
    const module = (await import(new URL(file, folder).href)) as { default: string };
    migrations[name] = {
      async up(database: Connection) {
        await liftTimeLimits(database);
        await sql.raw(module.default).execute(database);
      },
    };
  }
  return migrations;
}

/** Applies what is new in one transaction, under a lock, so instances may start together. */
export async function migrate(database: Connection, owner: string, folder: URL): Promise<void> {
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: () => readMigrations(folder) },
    migrationTableName: `${owner}_migrations`,
    migrationLockTableName: `${owner}_migrations_lock`,
  }).migrateToLatest();
  if (!error) return;

  const reason = errorMessage(error);
  throw new PlainError(
    /previously executed migration .* is missing/.test(reason)
      ? 'The database was written by a newer Terrace. Upgrade this one, or restore a backup.'
      : `Cannot migrate the database: ${reason}.`,
  );
}
