import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Config } from '../config.ts';
import type { Logger } from '../logger.ts';
import { errorCode, errorMessage, PlainError } from '../plain-error.ts';
import { embeddedDialect } from './embedded-dialect.ts';
import { nameMarkedStatements } from './prepared.ts';

/** Each owner of tables narrows this with `withTables()`. */
export type Connection = Kysely<Record<never, never>>;

/** Waiting longer than this for a free connection would only make the queue longer. */
const POOL_WAIT_MS = 5000;

const pools = new WeakMap<Connection, pg.Pool>();

/** Undefined for the embedded database. */
export const poolOf = (database: Connection) => pools.get(database);

export const connectionOptions = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  application_name: 'terrace',
  // Notices a server that has vanished without closing the connection.
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  connectionTimeoutMillis: 10_000,
});

function openPool(url: string, { databasePoolSize, databaseTimeoutMs }: Config, log: Logger) {
  // Counts and minor units fit a JavaScript number, and PGlite returns them as numbers too.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    ...connectionOptions(url),
    types,
    max: databasePoolSize,
    connectionTimeoutMillis: Math.min(POOL_WAIT_MS, databaseTimeoutMs),
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its type says
    async onConnect(client) {
      // The pool listens to idle clients only, and an error that nobody hears ends the process.
      // Whoever holds the client learns of it from their next query.
      client.on('error', () => {});
      nameMarkedStatements(client);
      // As statements, since poolers refuse them as connection parameters.
      await client.query(`
        set statement_timeout = ${databaseTimeoutMs};
        -- Frees the locks of an instance that froze in a transaction.
        set idle_in_transaction_session_timeout = ${2 * databaseTimeoutMs};
        -- Compiling a search takes far longer than running it.
        set jit = off`);
    },
  });
  pool.on('error', (error) => log.warn({ err: error }, 'idle database connection lost'));
  return pool;
}

export const embeddedFolder = (config: Config) => join(config.dataFolder, 'database');

const UNTRUSTED_CERTIFICATE =
  /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)|^ERR_TLS_CERT_ALTNAME_INVALID$/;

/** A provider's address says `sslmode=require`, which checks no certificate in `psql`, but does in `pg`. */
const CERTIFICATE_ADVICE =
  ' The certificate is checked even with sslmode=require. Use the host name that it is for, and add' +
  " sslrootcert=FILE with your provider's certificate authority to the address.";

export function cannotOpen(config: Config, error: unknown) {
  const source = config.databaseUrl ? 'at DATABASE_URL' : `in ${embeddedFolder(config)}`;
  const advice = UNTRUSTED_CERTIFICATE.test(String(errorCode(error))) ? CERTIFICATE_ADVICE : '';
  return new PlainError(`Cannot open the database ${source}: ${errorMessage(error)}.${advice}`);
}

export async function openDatabase(config: Config, log: Logger): Promise<Connection> {
  const pool = config.databaseUrl ? openPool(config.databaseUrl, config, log) : undefined;
  const database: Connection = new Kysely({
    dialect: pool ? new PostgresDialect({ pool }) : embeddedDialect(embeddedFolder(config)),
  });
  if (pool) pools.set(database, pool);
  try {
    await sql`select 1`.execute(database);
    return database;
  } catch (error) {
    throw cannotOpen(config, error);
  }
}

/** For the rest of a transaction that may rightly take long, such as a migration. */
export const liftTimeLimits = (transaction: Pick<Connection, 'getExecutor'>) =>
  sql`set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`.execute(
    transaction,
  );

/** False also if the server cannot be asked, which opening the database then explains. */
export async function hasNoTables(url: string): Promise<boolean> {
  const pool = new pg.Pool(connectionOptions(url)).on('error', () => {});
  try {
    const tables = await pool.query('select from pg_tables where schemaname = current_schema()');
    return tables.rows.length === 0;
  } catch {
    return false;
  } finally {
    await pool.end();
  }
}
