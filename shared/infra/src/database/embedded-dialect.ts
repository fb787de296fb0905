import { once } from 'node:events';

import { Worker } from 'node:worker_threads';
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
import type { WorkerReply, WorkerRequest } from './embedded-worker.ts';

const WORKER_ENTRY = new URL('embedded-worker-entry.js', import.meta.url);

function embeddedDriver(folder: string): Driver {
  let worker: Worker;
  let crash: unknown;
  // PGlite has one session. Queries and whole transactions take turns on it, in order of arrival.
  const session = new Mutex();
  const messages = new Mutex();

  async function nextReply() {
    const [reply] = (await once(worker, 'message')) as [WorkerReply];
    if ('failure' in reply) throw Object.assign(new Error(reply.failure.message), reply.failure);
    return reply;
  }

  const ask = (request: WorkerRequest) =>
    messages.runExclusive(() => {
      if (crash) throw new Error('The embedded database has stopped.', { cause: crash });
      worker.postMessage(request);
      return nextReply();
    });

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const { rows, affectedRows = 0 } = await ask({ sql, parameters });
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
    async init() {
      worker = new Worker(WORKER_ENTRY, { execArgv: [], workerData: folder });
      worker.on('error', (error) => (crash = error));
      await nextReply();
    },
    acquireConnection: () => session.acquire().then(() => connection),
    releaseConnection: () => Promise.resolve(session.release()),
    beginTransaction: statement('begin'),
    commitTransaction: statement('commit'),
    rollbackTransaction: statement('rollback'),
    async destroy() {
      await session.runExclusive(() => ask('close')).finally(() => worker.terminate());
      crash = new Error('It was closed.');
    },
  };
}

export const embeddedDialect = (folder: string): Dialect => ({
  createDriver: () => embeddedDriver(folder),
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (database) => new PostgresIntrospector(database),
});
