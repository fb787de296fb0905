// PGlite blocks the thread that it runs on, so it gets one of its own.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { BroadcastChannel, parentPort, workerData } from 'node:worker_threads';
import { type Extension, PGlite, types } from '@electric-sql/pglite';
import { errorCode, errorMessage } from '../plain-error.ts';

export type WorkerRequest = { sql: string; parameters: readonly unknown[] } | 'close';

export type WorkerReply =
  | { rows: unknown[]; affectedRows?: number }
  | { failure: { message: string; code: unknown; constraint: unknown } };

const folder = String(workerData);

/**
 * PostgreSQL aborts when it cannot write its log. PGlite would swallow that and spin for ever, so
 * the thread ends instead, and the next one recovers from the log.
 */
const endOnPanic: Extension = {
  name: 'end-on-panic',
  setup: (_database, options: object) =>
    Promise.resolve({ emscriptenOpts: { ...options, onAbort: () => process.exit(1) } }),
};

// A kill during creation would leave a ruined database, so it takes its name only when whole.
if (!existsSync(folder)) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { extensions: { endOnPanic } })).close();
  await rename(draft, folder);
}

const database = await PGlite.create(folder, {
  extensions: { endOnPanic },
  parsers: { [types.INT8]: Number, [types.NUMERIC]: Number },
});
await database.exec(`set timezone = 'UTC'`);

const notifications = new BroadcastChannel(folder);
database.onNotification((_channel, payload) => notifications.postMessage(payload));

async function run(request: WorkerRequest): Promise<WorkerReply> {
  try {
    if (request === 'close') {
      await database.close();
      return { rows: [] };
    }
    // Like `pg`, allow several statements when there are no parameters.
    const result = request.parameters.length
      ? await database.query(request.sql, [...request.parameters])
      : (await database.exec(request.sql)).at(-1);
    return { rows: result?.rows ?? [], affectedRows: result?.affectedRows };
  } catch (error) {
    const constraint = error instanceof Error && 'constraint' in error && error.constraint;
    return { failure: { message: errorMessage(error), code: errorCode(error), constraint } };
  }
}

parentPort?.on('message', (request: WorkerRequest) => {
  void run(request).then((reply) => parentPort?.postMessage(reply));
});
// Whoever listened to an earlier thread must ask this one again.
notifications.postMessage(null);
parentPort?.postMessage({ rows: [] } satisfies WorkerReply);
