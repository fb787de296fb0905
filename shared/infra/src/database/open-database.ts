import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Config } from '../config.ts';
import type { Logger } from '../logger.ts';
import { errorMessage, PlainError } from '../plain-error.ts';
import { embeddedDialect } from './embedded-dialect.ts';

/** Each owner of tables narrows this with `withTables()`. */
export type Connection = Kysely<Record<never, never>>;

function serverDialect(connectionString: string, log: Logger) {
  // Counts and minor units fit a JavaScript number, and PGlite returns them as numbers too.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  pool.on('error', (error) => log.warn({ err: error }, 'idle database connection lost'));
  return new PostgresDialect({ pool });
}

export const embeddedFolder = (config: Config) => join(config.dataFolder, 'database');

export async function openDatabase(config: Config, log: Logger): Promise<Connection> {
  const folder = embeddedFolder(config);
  const database: Connection = new Kysely({
    dialect: config.databaseUrl ? serverDialect(config.databaseUrl, log) : embeddedDialect(folder),
  });
  try {
    await sql`select 1`.execute(database);
    return database;
  } catch (error) {
    const source = config.databaseUrl ? 'at DATABASE_URL' : `in ${folder}`;
    throw new PlainError(`Cannot open the database ${source}: ${errorMessage(error)}.`);
  }
}
