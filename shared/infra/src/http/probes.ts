import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Connection } from '../database/open-database.ts';
import type { Traffic } from './traffic.ts';

export function registerProbes(server: FastifyInstance, database: Connection, traffic: Traffic) {
  // Shared, so that anybody may ask as often as they like for the price of one query at a time.
  let asking: Promise<boolean> | undefined;
  const doesDatabaseAnswer = () =>
    (asking ??= sql`select 1`
      .execute(database)
      .then(
        () => true,
        () => false,
      )
      .finally(() => (asking = undefined)));

  const options = { logLevel: 'warn', config: { isProbe: true } } as const;
  server.get('/healthz', options, () => ({ status: 'ok' }));
  server.get('/readyz', options, async (_request, reply) => {
    if (traffic.isLeaving()) return reply.code(503).send({ status: 'Shutting down.' });
    if (await doesDatabaseAnswer()) return { status: 'ok' };
    return reply.code(503).send({ status: 'The database does not answer.' });
  });
}
