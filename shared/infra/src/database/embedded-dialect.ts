import { Mutex } from 'async-mutex';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import { type EmbeddedThread, startEmbeddedThread } from './embedded-thread.ts';

const RESTART_AFTER_MS = 2000;

function embeddedDriver(folder: string): Driver {
  let thread: EmbeddedThread;
  let isClosed = false;
  // PGlite has one session. Queries and whole transactions take turns on it, in order of arrival.
  const session = new Mutex();

  async function start() {
    thread = startEmbeddedThread(folder);
    await thread.ready;
  }

  /** Only between turns: the rest of a transaction that a crash has undone must fail too. */
  async function restartIfCrashed() {
    const stoppedAt = thread.stoppedAt();
    // If it cannot start, the query that follows fails with the reason.
    if (!isClosed && stoppedAt && Date.now() - stoppedAt > RESTART_AFTER_MS)
      await start().catch(() => {});
  }

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const { rows, affectedRows = 0 } = await thread.ask({ sql, parameters });
      return { rows: rows as Row[], numAffectedRows: BigInt(affectedRows) };
    },
    streamQuery() {
      throw new Error('The embedded database cannot stream; read in pages instead.');
    },
  };

  const statement = (sql: string) => async () => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };

  return {
    init: start,
    async acquireConnection() {
      await session.acquire();
      await restartIfCrashed();
      return connection;
    },
    releaseConnection: () => Promise.resolve(session.release()),
    beginTransaction: statement('begin'),
    commitTransaction: statement('commit'),
    rollbackTransaction: statement('rollback'),
    destroy() {
      isClosed = true;
      return session.runExclusive(() => thread.close());
    },
  };
}

export const embeddedDialect = (folder: string): Dialect => ({
  createDriver: () => embeddedDriver(folder),
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (database) => new PostgresIntrospector(database),
});
