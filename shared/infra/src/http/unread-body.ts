import { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';

const DISCARD_LIMIT_MS = 1000;

/**
 * Closing a connection on which a body is still arriving resets it, and the client or its proxy
 * loses the reply. On a connection that stays open, Node discards the body after replying.
 */
export const wouldLoseReply = ({ raw }: FastifyRequest, reply: FastifyReply) =>
  raw instanceof IncomingMessage &&
  !raw.complete &&
  (!reply.raw.shouldKeepAlive || reply.getHeader('connection') === 'close');

/** Gives up on a slow or endless body, so that a refusal stays quick. */
export async function discardBody({ raw }: FastifyRequest) {
  raw.unpipe().resume();
  await finished(raw, { signal: AbortSignal.timeout(DISCARD_LIMIT_MS) }).catch(() => {});
}
