import { setTimeout as sleep } from 'node:timers/promises';
import { BroadcastChannel } from 'node:worker_threads';
import { sql } from 'kysely';
import pg from 'pg';
import type { Config } from '../config.ts';
import type { Logger } from '../logger.ts';
import { type Connection, connectionOptions, embeddedFolder } from './open-database.ts';

/** PostgreSQL's LISTEN. Resolves, once it is listening, with a function that stops it. */
export type NotificationListener = (
  channel: string,
  handlers: { onMessage: (payload: string) => void; onGap: () => void },
) => Promise<() => Promise<void>>;

const RECONNECT_MS = 1000;

/** A connection of its own, since a pooled one would stop listening when it is replaced. */
const serverListener =
  (connectionString: string, log: Logger): NotificationListener =>
  async (channel, { onMessage, onGap }) => {
    let isStopped = false;
    let client: pg.Client;

    async function connect() {
      const fresh = new pg.Client(connectionOptions(connectionString));
      client = fresh;
      fresh.on('error', (error) => log.warn({ err: error }, 'listening connection lost'));
      fresh.on('notification', ({ payload }) => payload && onMessage(payload));
      await fresh.connect();
      await fresh.query(`listen ${fresh.escapeIdentifier(channel)}`);
      fresh.once('end', () => void reconnect());
    }

    async function reconnect() {
      await sleep(RECONNECT_MS, undefined, { ref: false });
      if (!isStopped) await connect().then(onGap, () => void reconnect());
    }

    await connect();
    return () => {
      isStopped = true;
      return client.end();
    };
  };

/** The worker passes its notifications on through a channel named after its folder. `null` is a restart. */
const embeddedListener =
  (database: Connection, folder: string, log: Logger): NotificationListener =>
  async (channel, { onMessage, onGap }) => {
    const listen = () => sql`listen ${sql.id(channel)}`.execute(database);
    const fromWorker = new BroadcastChannel(folder).unref();
    fromWorker.onmessage = (event) => {
      const { data: payload } = event as { data: string | null };
      if (payload !== null) return onMessage(payload);
      listen().then(onGap, (error: unknown) => log.warn({ err: error }, 'cannot listen again'));
    };
    await listen();
    return () => Promise.resolve(fromWorker.close());
  };

export const notificationListener = (config: Config, database: Connection, log: Logger) =>
  config.databaseUrl
    ? serverListener(config.databaseUrl, log)
    : embeddedListener(database, embeddedFolder(config), log);
