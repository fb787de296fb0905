import { readdir } from 'node:fs/promises';
import { type Migration, Migrator, sql } from 'kysely';
import { errorMessage, PlainError } from '../plain-error.ts';
import { type Connection, liftTimeLimits } from './open-database.ts';

/** The migrations of one owner of tables. Each is a module, `0001-subject.ts`, that exports its SQL. */
export interface MigrationSet {
  owner: string;
  folder: URL;
}

export const migrationsTable = ({ owner }: MigrationSet) => `${owner}_migrations`;

export const migrationNames = async ({ folder }: MigrationSet) =>
  (await readdir(folder)).flatMap((file) => /^(\d{4}-[\w-]+)\.ts$/.exec(file)?.[1] ?? []).sort();

async function readMigrations(set: MigrationSet): Promise<Record<string, Migration>> {
  const migrations: Record<string, Migration> = {};
  for (const name of await migrationNames(set)) {
    const module = (await import(new URL(`${name}.ts`, set.folder).href)) as { default: string };
    migrations[name] = {
      async up(database: Connection) {
        await liftTimeLimits(database);
        await sql.raw(module.default).execute(database);
      },
    };
  }
  return migrations;
}

interface Options {
  /** The last one to apply. */
  upTo?: string;
  /** The caller has begun a transaction on this connection, and will end it. */
  isInTransaction?: boolean;
}

/** Applies what is new in one transaction, under a lock. */
export async function migrate(
  database: Connection,
  set: MigrationSet,
  { upTo, isInTransaction }: Options = {},
): Promise<void> {
  const migrator = new Migrator({
    db: database,
    provider: { getMigrations: () => readMigrations(set) },
    migrationTableName: migrationsTable(set),
    migrationLockTableName: `${migrationsTable(set)}_lock`,
    disableTransactions: isInTransaction,
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (!error) return;

  const reason = errorMessage(error);
  throw new PlainError(
    /previously executed migration .* is missing/.test(reason)
      ? 'The database was written by a newer Terrace. Upgrade this one, or restore a backup.'
      : `Cannot migrate the database: ${reason}.`,
  );
}
