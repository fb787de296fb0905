import type { AddressInfo } from 'node:net';
import compress from '@fastify/compress';
import { createServices } from '@terrace/api/core/services';
import { type DemoAccounts, prepareDemo } from '@terrace/api/demo/prepare-demo';
import { issueOperatorKey } from '@terrace/api/features/accounts/operator-key';
import { registerApi } from '@terrace/api/register-api';
import type { ShellManifest } from '@terrace/contracts/core/manifest';
import type { ReleaseSource } from '@terrace/contracts/core/release';
import type { Config } from '@terrace/infra/config';
import { createHttpServer, explainListenError } from '@terrace/infra/http-server';
import { type Infra, openInfra } from '@terrace/infra/open-infra';
import { registerPages } from '@terrace/shell/server/register-pages';
import { loadShellBuild } from '@terrace/shell/server/shell-build';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { checkPortIsFree } from './check-port.ts';
import { readLocalKey, writeLocalKey } from './local-key.ts';

export interface SiteOptions {
  config: Config;
  announce: (line: string) => void;
  /** Resolves with the folder of the built shell. It runs while the demo is being seeded. */
  prepareShell: () => Promise<string>;
  /** Registers whatever serves the remotes' files, and says where releases come from. */
  connectReleases: (
    server: FastifyInstance,
    infra: Infra,
    shell: ShellManifest,
  ) => Promise<ReleaseSource>;
}

export interface Site {
  url: string;
  demo: DemoAccounts | undefined;
  /** For development, after the shell has been built again. */
  reloadShell: () => Promise<unknown>;
  close: () => Promise<void>;
}

function registerHealth(server: FastifyInstance, { connection }: Infra) {
  server.get('/healthz', { logLevel: 'warn' }, () => ({ status: 'ok' }));
  server.get('/readyz', { logLevel: 'warn' }, (_request, reply) =>
    sql`select 1`.execute(connection).then(
      () => ({ status: 'ok' }),
      () => reply.code(503).send({ status: 'The database does not answer.' }),
    ),
  );
}

/** In process, but otherwise as the visitor's own browser would ask, without a token. */
const apiReader = (server: FastifyInstance) => async (request: FastifyRequest, address: string) => {
  const url = new URL(`http://site/api/${address}`);
  if (!url.pathname.startsWith('/api/')) return { status: 404, body: null };
  const response = await server.inject({
    url: url.pathname + url.search,
    headers: { host: request.host },
    remoteAddress: request.ip,
  });
  return { status: response.statusCode, body: response.json<unknown>() };
};

function localUrl(server: FastifyInstance, host: string) {
  const { port } = server.server.address() as AddressInfo;
  const isLocal = ['127.0.0.1', '0.0.0.0', '::', '::1'].includes(host);
  return `http://${isLocal ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The one place where the API, the releases and the page server are wired together. */
export async function startSite(options: SiteOptions): Promise<Site> {
  const { config, announce } = options;
  await checkPortIsFree(config);
  const infra = await openInfra(config);
  const server = createHttpServer(config, infra.log);
  async function close() {
    await server.close();
    await infra.close();
  }

  try {
    const services = await createServices(infra);
    await server.register(compress, {
      encodings: ['br', 'gzip'],
      globalDecompression: false,
      customTypes: /json/,
    });
    const [demo, shellFolder] = await Promise.all([
      prepareDemo(services, () => announce('Drawing the demo site…')),
      options.prepareShell(),
    ]);

    registerHealth(server, infra);
    await registerApi(server, services);
    const shell = await loadShellBuild(shellFolder, infra);
    const releases = await options.connectReleases(server, infra, shell.manifest);
    const forgetPages = await registerPages(server, {
      config,
      log: infra.log,
      shell,
      releases,
      readApi: apiReader(server),
    });
    // Staff expect to see their change on the very next page, without the cache's few seconds.
    server.addHook('onSend', (request, reply, _payload, done) => {
      if (
        request.method !== 'GET' &&
        request.url.startsWith('/api/admin/') &&
        reply.statusCode === 200
      )
        forgetPages();
      done();
    });

    const token = await issueOperatorKey(
      services.db,
      (await readLocalKey(config.dataFolder))?.token,
    );
    await server.listen({ host: config.host, port: config.port }).catch((error: unknown) => {
      throw explainListenError(error, config);
    });
    const url = localUrl(server, config.host);
    await writeLocalKey(config.dataFolder, { url, token });
    const reloadShell = async () => Object.assign(shell, await loadShellBuild(shellFolder, infra));
    return { url, demo, reloadShell, close };
  } catch (error) {
    await close();
    throw error;
  }
}
