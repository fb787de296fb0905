import multipart from '@fastify/multipart';
import type { Config } from '@terrace/infra/config';
import { notFound } from '@terrace/infra/refusal';
import type { FastifyInstance } from 'fastify';
import { describeApi } from './core/openapi.ts';
import { limitRates, pruneRateCounts } from './core/rate-limits.ts';
import { registerRoute } from './core/register-route.ts';
import { REQUEST_LIMITS } from './core/request-fields.ts';
import type { Services } from './core/services.ts';
import { allFeatures } from './features/all-features.ts';

async function acceptForms(api: FastifyInstance) {
  const { fields, files, fileBytes, bodyBytes } = REQUEST_LIMITS;
  await api.register(multipart, {
    limits: { fields, files, parts: fields + files, fileSize: fileBytes, fieldSize: bodyBytes },
  });
  api.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: bodyBytes },
    (_request, body, done) => done(null, new URLSearchParams(String(body))),
  );
}

export function checkFeatureConfig(config: Config) {
  for (const feature of allFeatures) feature.checkConfig?.(config);
}

/** The features' addresses outside `/api/`, such as `/robots.txt`. */
export async function registerRootRoutes(server: FastifyInstance, services: Services) {
  await server.register(async (root) => {
    limitRates(root, services);
    for (const feature of allFeatures) feature.registerRoot?.(root, services);
  });
}

/** Serves `/api/` and starts the features' background workers. */
export async function registerApi(server: FastifyInstance, services: Services): Promise<void> {
  await registerRootRoutes(server, services);
  await server.register(
    async (api) => {
      api.all('/*', () => Promise.reject(notFound('This API call')));
      await acceptForms(api);
      limitRates(api, services);
      await pruneRateCounts(services);

      for (const feature of allFeatures) {
        for (const route of feature.routes)
          registerRoute(api, { ...services, features: allFeatures }, route);
        feature.registerRaw?.(api, services);
        for (const startWorker of feature.workers ?? []) await startWorker(services);
      }

      const description = describeApi(allFeatures);
      api.get('/openapi.json', () => description);
    },
    { prefix: '/api' },
  );
}
