import { EventEmitter } from 'node:events';
import { type QueryExecutorProvider, sql } from 'kysely';
import type { NotificationListener } from './database/listen.ts';
import type { Connection } from './database/open-database.ts';
import type { Logger } from './logger.ts';

/**
 * A hint to every instance that something has changed. It is not stored, so send ids, and keep the
 * truth in a table. Its JSON must stay under 7,900 bytes.
 */
export interface Signal<Data> {
  name: string;
  /** Never set: it only carries the type of the signal's data. */
  data?: Data;
}

export interface Signals {
  /** With a transaction, it goes out when and if that commits. This instance hears it too. */
  send<Data>(signal: Signal<Data>, data: Data, transaction?: QueryExecutorProvider): Promise<void>;
  /** Returns a function that stops listening. */
  listen<Data>(signal: Signal<Data>, hear: (data: Data) => void): () => void;
  /** The connection was lost and is back. Signals sent meanwhile are gone, so read again. */
  onGap(catchUp: () => void): () => void;
  stop(): Promise<void>;
}

const CHANNEL = 'terrace_signals';
const GAP = Symbol('gap');

export async function startSignals(
  database: Connection,
  listener: NotificationListener,
  log: Logger,
): Promise<Signals> {
  const heard = new EventEmitter().setMaxListeners(0);
  function subscribe<Data>(name: string | symbol, hear: (data: Data) => void) {
    const guarded = (data: Data) => {
      try {
        hear(data);
      } catch (error) {
        log.error({ err: error, signal: String(name) }, 'signal handler failed');
      }
    };
    heard.on(name, guarded);
    return () => void heard.off(name, guarded);
  }

  const stop = await listener(CHANNEL, {
    onMessage(payload) {
      const [name, data] = JSON.parse(payload) as [string, unknown];
      heard.emit(name, data);
    },
    onGap: () => heard.emit(GAP),
  });

  return {
    async send({ name }, data, transaction = database) {
      await sql`select pg_notify(${CHANNEL}, ${JSON.stringify([name, data])})`.execute(transaction);
    },
    listen: ({ name }, hear) => subscribe(name, hear),
    onGap: (catchUp) => subscribe(GAP, catchUp),
    stop,
  };
}
