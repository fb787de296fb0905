import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import { notFound, Refusal, sendRefusal } from '@terrace/infra/refusal';
import type { FastifyInstance } from 'fastify';
import { describeApi } from './core/openapi.ts';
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

/** Serves `/api/` and starts the features' background workers. */
export async function registerApi(server: FastifyInstance, services: Services): Promise<void> {
  for (const feature of allFeatures) feature.checkConfig?.(services.config);

  await server.register(async (root) => {
    root.setErrorHandler(sendRefusal);
    for (const feature of allFeatures) feature.registerRoot?.(root, services);
  });
  await server.register(
    async (api) => {
      api.setErrorHandler(sendRefusal);
      api.all('/*', () => Promise.reject(notFound('This API call')));
      await acceptForms(api);
      await api.register(rateLimit, {
        global: false,
        timeWindow: '1 minute',
        errorResponseBuilder: () =>
          new Refusal(429, 'too_many_requests', 'Too many requests. Please wait a minute.'),
      });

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
