import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import { Refusal } from '../refusal.ts';
import { isOwnRequest } from './own-requests.ts';
import { createRoster } from './roster.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Answered under any load, and on any host name. */
    isProbe?: boolean;
  }
}

const ANSWER_WITHIN_MS = 15_000;
const DOWNLOAD_WITHIN_MS = 3000;
export const DRAIN_LIMIT_MS = ANSWER_WITHIN_MS + DOWNLOAD_WITHIN_MS;

/** Made once: refusing must cost next to nothing. */
const OVERLOADED = new Refusal(503, 'overloaded', 'The site is very busy. Please try again.');

export type Traffic = ReturnType<typeof watchTraffic>;

/** Knows which requests await an answer: refuses more than it can take, and lets them end. */
export function watchTraffic(server: FastifyInstance, config: Config) {
  const unanswered = createRoster<ServerResponse>();
  let isLeaving = false;

  /** A download or a live stream has had its answer, however long it stays open. */
  function stillUnanswered() {
    unanswered.dismiss(({ headersSent }) => headersSent);
    return unanswered.members();
  }

  /** A request that is still arriving waits for its sender, so slow ones cannot lock others out. */
  const countWaiting = () => stillUnanswered().filter(({ req }) => req.complete).length;

  server.addHook('onRequest', (request, { raw: response }, done) => {
    if (isLeaving) response.shouldKeepAlive = false;
    if (request.routeOptions.config.isProbe || isOwnRequest(config, request.headers)) return done();
    if (unanswered.size() >= config.maxRequests && countWaiting() >= config.maxRequests)
      return done(OVERLOADED);
    response.on('close', unanswered.add(response));
    done();
  });

  return {
    countWaiting,
    isLeaving: () => isLeaving,

    /** Closes the server without failing a request that a load balancer has sent in good faith. */
    async drain() {
      isLeaving = true;
      if (server.server.listening) await sleep(config.drainMs);
      // Only the socket at first: a closing Fastify refuses the reads that pages in hand need.
      server.server.close();
      const deadline = Date.now() + ANSWER_WITHIN_MS;
      while (stillUnanswered().length > 0 && Date.now() < deadline) await sleep(20);

      const closeIdle = setInterval(() => server.server.closeIdleConnections(), 20);
      const cutOff = setTimeout(() => server.server.closeAllConnections(), DOWNLOAD_WITHIN_MS);
      await server.close();
      clearInterval(closeIdle);
      clearTimeout(cutOff);
    },
  };
}
