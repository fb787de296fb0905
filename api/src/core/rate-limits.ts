import type { Operation } from '@terrace/contracts/core/operation';
import { bearerToken } from '@terrace/infra/http-server';
import { networkOf } from '@terrace/infra/http/network-of';
import { isOwnRequest } from '@terrace/infra/http/own-requests';
import { Refusal } from '@terrace/infra/refusal';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findSession } from '../features/accounts/sessions.ts';
import { handleJob } from './feature.ts';
import { createRateCounter, forgetOldCounts } from './rate-counter.ts';
import type { Services } from './services.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: Operation;
    /** Calls per minute from one address, for a route that is no operation. */
    rateLimit?: { max: number };
  }
}

export const pruneRateCounts = handleJob(
  { name: 'prune-rate-counts', schedule: '*/10 * * * *' },
  (_data, { db }) => forgetOldCounts(db),
);

/** Holds each route to its own limit, and all operations without one to `TERRACE_RATE_LIMIT`. */
export function limitRates(server: FastifyInstance, { config, db, log }: Services) {
  const countCall = createRateCounter(db, log);

  /** By account where one is needed, so that the colleagues behind one address each have their own. */
  async function callerOf(request: FastifyRequest, operation?: Operation) {
    const token = operation?.needsSession && bearerToken(request);
    const session = token ? await findSession(db, token) : undefined;
    return session ? `user ${session.user.id}` : networkOf(request.ip);
  }

  async function limitOn(request: FastifyRequest) {
    const { operation, rateLimit, url } = request.routeOptions.config;
    const max = operation?.rateLimit ?? rateLimit?.max;
    // An operation's GET and HEAD forms draw on the same allowance.
    if (max)
      return { max, key: `${await callerOf(request, operation)} ${operation?.method} ${url}` };
    if (!operation || !config.rateLimit || isOwnRequest(config, request.headers)) return undefined;
    return { max: config.rateLimit, key: networkOf(request.ip) };
  }

  server.addHook('onRequest', async (request, reply) => {
    const limit = await limitOn(request);
    if (!limit) return;
    const { count, secondsLeft } = await countCall(limit.key, limit.max);
    reply.headers({
      'x-ratelimit-limit': limit.max,
      'x-ratelimit-remaining': Math.max(0, limit.max - count),
      'x-ratelimit-reset': secondsLeft,
    });
    if (count <= limit.max) return;
    reply.header('retry-after', secondsLeft);
    throw new Refusal(429, 'too_many_requests', 'Too many requests. Please wait a minute.');
  });
}
