import type { QueryExecutorProvider } from 'kysely';
import PgBoss from 'pg-boss';
import type { Connection } from './database/open-database.ts';
import { through } from './job-tables.ts';
import type { Logger } from './logger.ts';

/** Durable background work. It runs at least once, so a handler must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  retries?: number;
  /** After this long, a run counts as lost and is tried again. */
  timeoutSeconds?: number;
  /** Also run it, with no data, on this cron schedule (UTC). */
  schedule?: string;
  /** Never set: it only carries the type of the job's data. */
  data?: Data;
}

export interface JobRun {
  /** Aborted at shutdown. A long job should throw then, so that it is tried again. */
  signal: AbortSignal;
  isLastAttempt: boolean;
}

export interface Jobs {
  /** Pass the transaction that makes the work necessary, so that both happen or neither does. */
  enqueue<Data extends object>(
    job: Job<Data>,
    data: Data,
    transaction?: QueryExecutorProvider,
  ): Promise<void>;
  work<Data extends object>(
    job: Job<Data>,
    handler: (data: Data, run: JobRun) => Promise<void>,
  ): Promise<void>;
  stop(): Promise<void>;
}

export const JOBS_STOP_LIMIT_MS = 10_000;

/** pg-boss opens transactions inside its SQL text; a failure would leave the connection in one. */
const rollingBack = (database: Connection): PgBoss.Db => ({
  executeSql: (text, values) =>
    database.connection().execute(async (connection) => {
      try {
        return await through(connection).executeSql(text, values);
      } catch (error) {
        // On a lost connection this fails too, and the first error is the one that says why.
        await through(connection)
          .executeSql('rollback', [])
          .catch(() => {});
        throw error;
      }
    }),
});

/** pg-boss records a job's outcome without waiting, so that can still be under way when it has stopped. */
function closable(db: PgBoss.Db) {
  const underWay = new Set<Promise<unknown>>();
  let isClosed = false;

  const executeSql: PgBoss.Db['executeSql'] = (text, values) => {
    // Only a job that outran the shutdown asks this late. It is already marked to run again.
    if (isClosed) return new Promise(() => {});
    const query = db.executeSql(text, values);
    underWay.add(query);
    return query.finally(() => underWay.delete(query));
  };

  async function close() {
    isClosed = true;
    await Promise.allSettled(underWay);
  }
  return { executeSql, close };
}

export async function startJobs(database: Connection, log: Logger): Promise<Jobs> {
  const db = closable(rollingBack(database));
  const boss = new PgBoss({
    db: { executeSql: db.executeSql },
    // How soon the jobs of a killed instance are noticed, once their time is up.
    maintenanceIntervalSeconds: 30,
  });
  boss.on('error', (error) => log.error({ err: error }, 'job queue failed'));
  await boss.start();

  const shutdown = new AbortController();
  const workers = new Map<string, string>();

  function wake(name: string) {
    const worker = workers.get(name);
    if (worker) boss.notifyWorker(worker);
  }

  return {
    async enqueue({ name, retries = 5, timeoutSeconds = 300 }, data, transaction) {
      const id = await boss.send(name, data, {
        db: transaction && through(transaction),
        retryLimit: retries,
        retryDelay: 2,
        retryBackoff: true,
        expireInSeconds: timeoutSeconds,
      });
      if (!id) throw new Error(`No feature handles the job ${name}.`);
      wake(name);
    },

    async work<Data extends object>(
      { name, schedule }: Job<Data>,
      handler: (data: Data, run: JobRun) => Promise<void>,
    ) {
      await boss.createQueue(name);
      if (schedule) await boss.schedule(name, schedule, {});
      const worker = await boss.work<Data>(name, { includeMetadata: true }, async (batch) => {
        for (const { id, data, retryCount, retryLimit } of batch) {
          try {
            await handler(data, {
              signal: shutdown.signal,
              isLastAttempt: retryCount >= retryLimit,
            });
          } catch (error) {
            if (!shutdown.signal.aborted)
              log.error({ err: error, job: name, jobId: id }, 'job failed');
            throw error;
          }
        }
        // More may be waiting; without this the worker would rest between any two jobs.
        wake(name);
      });
      workers.set(name, worker);
    },

    async stop() {
      shutdown.abort();
      await boss.stop({ timeout: JOBS_STOP_LIMIT_MS });
      await db.close();
    },
  };
}
