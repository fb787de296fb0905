import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
  fastify,
} from 'fastify';
import type { Config } from './config.ts';
import { isOwnRequest } from './http/own-requests.ts';
import { errorCode, errorMessage, PlainError } from './plain-error.ts';
import { sendRefusal } from './refusal.ts';

const isLocalName = (hostname: string) =>
  /^(.+\.)?localhost$|^127(\.\d{1,3}){3}$|^\[::1\]$/.test(hostname);

/** A proxy's or the page server's id is kept, so that one search finds a request in every log. */
function requestId(config: Config, { headers }: IncomingMessage) {
  const given = headers['x-request-id'];
  const isUsable = typeof given === 'string' && /^[\w-]{8,64}$/.test(given);
  return isUsable && (config.proxyHops > 0 || isOwnRequest(config, headers)) ? given : randomUUID();
}

/** The Fastify instance that the API, the registry and the page server are registered on. */
export function createHttpServer(config: Config, logger: FastifyBaseLogger): FastifyInstance {
  const server = fastify({
    loggerInstance: logger,
    genReqId: (request) => requestId(config, request),
    trustProxy: config.proxyHops > 0 && ((_address, hop) => hop < config.proxyHops),
    // Starting waits for the database, which on a busy machine can take longer than Fastify's limit.
    pluginTimeout: 0,
    // Slugs in other scripts grow ninefold when they are percent-encoded.
    routerOptions: { maxParamLength: 1000 },
  });

  server.setErrorHandler(sendRefusal);

  const isHttps = config.publicUrl?.startsWith('https:');
  const allowedHosts = new Set(config.extraHosts);
  for (const url of [config.publicUrl, config.assetUrl])
    if (url) allowedHosts.add(new URL(url).hostname);
  const answersAnyHost = config.mode === 'live' || allowedHosts.has('*');

  // Nearly every request names the same host as the one before it.
  let lastGoodHost: string | undefined;

  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
    if (isHttps) reply.header('strict-transport-security', 'max-age=31536000; includeSubDomains');
    const { host } = request;
    if (host === lastGoodHost || request.routeOptions.config.isProbe) return done();
    const hostname = request.hostname.toLowerCase();
    if (!/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`http://${host}`)) {
      return void reply.code(400).send('The Host header is not a host name.');
    }
    // The demo shows its mail to anybody, so a page elsewhere must not reach it by DNS rebinding.
    if (answersAnyHost || isLocalName(hostname) || allowedHosts.has(hostname)) {
      lastGoodHost = host;
      return done();
    }
    void reply
      .code(421)
      .send('The demo answers only local host names. Add others to TERRACE_HOSTS.');
  });
  return server;
}

/** The start of absolute addresses in a reply. */
export const publicOrigin = (config: Config, request: FastifyRequest) =>
  config.publicUrl ?? `${request.protocol}://${request.host}`;

export const bearerToken = (request: FastifyRequest) =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export function explainListenError(error: unknown, { host, port }: Config): PlainError {
  return new PlainError(
    errorCode(error) === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
      : `Cannot listen on ${host}:${port} (${errorMessage(error)}). Check HOST and PORT.`,
  );
}
