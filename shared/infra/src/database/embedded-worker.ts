// PGlite blocks the thread that it runs on, so it gets one of its own.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { BroadcastChannel, parentPort, workerData } from 'node:worker_threads';
import { PGlite, types } from '@electric-sql/pglite';
import { errorCode, errorMessage } from '../plain-error.ts';

export type WorkerRequest = { sql: string; parameters: readonly unknown[] } | 'close';

export type WorkerReply =
  | { rows: unknown[]; affectedRows?: number }
  | { failure: { message: string; code: unknown; constraint: unknown } };

const folder = String(workerData);

// A kill during creation would leave a ruined database, so it takes its name only when whole.
if (!existsSync(folder)) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

const database = await PGlite.create(folder, {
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
parentPort?.postMessage({ rows: [] } satisfies WorkerReply);
