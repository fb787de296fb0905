import { timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';

const HEADER = 'x-terrace-page-server';

/** For a read that the page server makes to answer `request`, which has been admitted already. */
export const ownRequestHeaders = (config: Config, request: FastifyRequest) => ({
  [HEADER]: config.pageServerKey,
  'x-request-id': request.id,
});

export function isOwnRequest({ pageServerKey }: Config, headers: IncomingHttpHeaders): boolean {
  const given = headers[HEADER];
  if (typeof given !== 'string' || Buffer.byteLength(given) !== pageServerKey.length) return false;
  return timingSafeEqual(Buffer.from(given), Buffer.from(pageServerKey));
}
