import type { RefusalBody } from '@terrace/contracts/core/operation';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { discardBody, wouldLoseReply } from './http/unread-body.ts';
import { isUnavailable } from './unavailable.ts';

/** A request that the server declines. `key` is stable; `message` is English for people. */
export class Refusal extends Error {
  readonly status: number;
  readonly key: string;
  readonly details: RefusalBody['details'];

  constructor(status: number, key: string, message: string, details: RefusalBody['details'] = {}) {
    super(message);
    this.status = status;
    this.key = key;
    this.details = details;
  }
}

export const fieldRefusal = (field: string, key: string, message: string) =>
  new Refusal(400, 'invalid_input', message, { [field]: { key, message } });

export const notFound = (subject: string) =>
  new Refusal(404, 'not_found', `${subject} was not found.`);

const KEYS_BY_STATUS: Record<number, string> = {
  413: 'too_large',
  415: 'unsupported_encoding',
  429: 'too_many_requests',
};

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  // Fastify and its plugins mark the client's mistakes, such as broken JSON, with a status.
  if (!(error instanceof Error) || !('statusCode' in error)) return undefined;
  const status = Number(error.statusCode);
  if (!(status >= 400 && status < 500)) return undefined;
  return new Refusal(status, KEYS_BY_STATUS[status] ?? 'bad_request', error.message);
}

const RETRY_AFTER_SECONDS = 5;

const failureFor = (error: unknown) =>
  isUnavailable(error)
    ? new Refusal(
        503,
        'unavailable',
        'The site cannot do this right now. Please try again shortly.',
      )
    : new Refusal(500, 'server_error', 'Something went wrong on our side. Please try again.');

const refusalKeys = new WeakMap<FastifyRequest, string>();

export const refusalKeyOf = (request: FastifyRequest) => refusalKeys.get(request);

/** The one error handler of every JSON endpoint. */
export async function sendRefusal(error: unknown, request: FastifyRequest, reply: FastifyReply) {
  const refusal = asRefusal(error);
  const { status, key, message, details } = refusal ?? failureFor(error);
  // Without the message, which may quote what was sent.
  if (refusal) request.log.info({ key, status }, 'request refused');
  else request.log.error({ err: error }, 'request failed');
  refusalKeys.set(request, key);
  if (status === 503 && !reply.hasHeader('retry-after'))
    reply.header('retry-after', RETRY_AFTER_SECONDS);
  if (wouldLoseReply(request, reply)) await discardBody(request);
  return reply.code(status).send({ error: true, key, message, details, data: null });
}
