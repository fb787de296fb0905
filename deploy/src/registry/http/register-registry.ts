import multipart from '@fastify/multipart';
import { bearerToken } from '@terrace/infra/http-server';
import { Refusal, sendRefusal } from '@terrace/infra/refusal';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Caller, findPublisher, PUBLISHER_PREFIX } from '../publisher-tokens.ts';
import type { Registry } from '../registry.ts';
import { deploymentEndpoints } from './deployment-endpoints.ts';
import { REGISTRY_PATH } from './endpoint.ts';
import { operatorEndpoints, statusEndpoints } from './operator-endpoints.ts';
import { releaseEndpoints } from './release-endpoints.ts';
import { UPLOAD_LIMITS, versionEndpoints } from './version-endpoints.ts';

const ENDPOINTS = [
  ...versionEndpoints,
  ...releaseEndpoints,
  ...statusEndpoints,
  ...operatorEndpoints,
  ...deploymentEndpoints,
];

/** The name of the operator whose token this is, if it is one's. */
export type IdentifyOperator = (token: string) => Promise<string | undefined>;

export async function registerRegistry(
  server: FastifyInstance,
  registry: Registry,
  identifyOperator: IdentifyOperator,
) {
  async function identify(request: FastifyRequest): Promise<Caller> {
    const token = bearerToken(request) ?? '';
    const operator =
      token && !token.startsWith(PUBLISHER_PREFIX) && (await identifyOperator(token));
    const caller = operator ? { name: operator } : await findPublisher(registry.db, token);
    if (caller) return caller;
    throw new Refusal(
      401,
      'bad_token',
      "This needs an operator's or a publisher's token. The one given is unknown or revoked.",
    );
  }

  await server.register(
    async (routes) => {
      routes.setErrorHandler(sendRefusal);
      await routes.register(multipart, {
        limits: { files: UPLOAD_LIMITS.files, fileSize: UPLOAD_LIMITS.bytes },
      });
      for (const endpoint of ENDPOINTS) {
        routes.route({
          method: endpoint.method,
          url: endpoint.path,
          async handler(request, reply) {
            const data = await endpoint.answer({
              registry,
              caller: await identify(request),
              request,
              reply,
            });
            reply.header('cache-control', 'no-store');
            return Buffer.isBuffer(data)
              ? data
              : { error: false, message: 'OK', data: data ?? null };
          },
        });
      }
    },
    { prefix: REGISTRY_PATH },
  );
}
