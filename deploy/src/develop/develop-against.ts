import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Config } from '@terrace/infra/config';
import { createHttpServer } from '@terrace/infra/http-server';
import { createLogger } from '@terrace/infra/logger';
import { errorMessage, PlainError } from '@terrace/infra/plain-error';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { startBuilders } from './builders.ts';
import { forwardRequest } from '../site/forward-request.ts';
import { localRemotes } from './local-remotes.ts';
import { onInterrupt } from './restartable-process.ts';

const PAGE_DATA_START = 'id="terrace-page">{';

async function checkIsTerrace(site: URL) {
  const response = await forwardRequest(site, { path: '/_terrace/release.json' }).catch(
    (error: unknown) => {
      throw new PlainError(`Cannot reach ${site.origin} (${errorMessage(error)}).`);
    },
  );
  const isTerrace = (await text(response)).includes('"remotes"');
  if (!isTerrace)
    throw new PlainError(
      `${site.origin} answered ${response.statusCode}, and not as a Terrace site would.`,
    );
}

/** Passes everything on to the site. Its pages are marked, so that its shell asks for the local remote. */
async function proxy(site: URL, request: FastifyRequest, reply: FastifyReply) {
  const wantsPage = request.headers.accept?.includes('text/html');
  const {
    'accept-encoding': _encodings,
    'if-none-match': _etag,
    ...plainHeaders
  } = request.headers;
  const response = await forwardRequest(site, {
    method: request.method,
    path: request.url,
    headers: wantsPage ? plainHeaders : request.headers,
    body: request.raw,
  });
  const {
    'transfer-encoding': _chunked,
    'strict-transport-security': _pin,
    connection: _hop,
    ...headers
  } = response.headers;
  reply.code(response.statusCode ?? 502);
  if (!wantsPage || !headers['content-type']?.startsWith('text/html'))
    return reply.headers(headers).send(response);

  const { 'content-length': _length, etag: _tag, ...pageHeaders } = headers;
  // The API gives its pictures the site's own address, which is another origin from here.
  const policy = String(headers['content-security-policy'] ?? '').replace(
    /(img|media)-src/g,
    `$& ${site.origin}`,
  );
  const html = (await text(response)).replace(PAGE_DATA_START, '$&"isDevelopment":true,');
  return reply
    .headers({ ...pageHeaders, 'content-security-policy': policy, 'cache-control': 'no-store' })
    .send(html);
}

/** One remote from this machine, inside the shell, neighbours and API of a deployed site. */
export async function developAgainst(folder: string, site: URL, config: Config): Promise<void> {
  await checkIsTerrace(site);
  const remotes = localRemotes();
  const server = createHttpServer({ ...config, mode: 'demo' }, createLogger('warn'));
  remotes.register(server);
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _body, done) => done(null));
  server.all('/*', (request, reply) => proxy(site, request, reply));

  const name = basename(folder);
  let onBuilt: () => void;
  const firstBuild = new Promise<void>((resolve) => (onBuilt = resolve));
  const builders = startBuilders([folder], (news) => {
    void remotes.update(news).then(() => {
      if (news.error) return;
      console.log(`Built ${name}`);
      onBuilt();
    });
  });
  onInterrupt(builders.stop);

  await firstBuild;
  await server.listen({ host: config.host, port: config.port });
  const { port } = server.server.address() as AddressInfo;
  console.log(`${name} is running at http://localhost:${port} inside ${site.origin}`);
}
