import { remoteName, remoteVersion } from '@terrace/contracts/core/manifest';
import { FAILURE_STAGES, HEALTH_PATH } from '@terrace/contracts/rules/releases';
import type { Config } from '@terrace/infra/config';
import { networkOf } from '@terrace/infra/http/network-of';
import { parse as parseCookies } from 'cookie';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { parseInput } from '../http/endpoint.ts';
import { sign } from '../signatures.ts';
import type { Environment } from '../tables.ts';
import { environmentFor } from './known-environments.ts';
import type { RegistryReader } from './registry-reader.ts';
import { MIX_COOKIE } from './requested-mix.ts';
import { VISITOR_COOKIE, visitorId, versionsFor } from './visitors.ts';

const beacon = z.object({
  name: remoteName,
  version: remoteVersion,
  outcome: z.enum(['ok', ...FAILURE_STAGES]),
});

const REPORTS_PER_MINUTE = 60;

/** Takes browsers' reports of whether a remote worked, and passes on those that can be true. */
export function registerHealthBeacon(
  server: FastifyInstance,
  config: Config,
  reader: RegistryReader,
  environments: () => Promise<Environment[]>,
) {
  const recent = new LRUCache<string, number>({ max: 10_000, ttl: 60_000, noUpdateTTL: true });

  server.post(HEALTH_PATH, { bodyLimit: 1000 }, async (request, reply) => {
    const { name, version, outcome } = parseInput(beacon, request.body);
    const environment = environmentFor(await environments(), request.hostname);
    const jar = parseCookies(request.headers.cookie ?? '');
    const visitor = visitorId(environment, jar[VISITOR_COOKIE]);

    // Every visitor of a local demo has the same address, so there each browser is a client.
    const isLocalDemo = config.mode === 'demo' && /^(::ffff:)?127\.|^::1$/.test(request.ip);
    const client = sign(
      environment.secret,
      'client',
      isLocalDemo && visitor ? visitor : networkOf(request.ip),
    );
    const reports = (recent.get(client) ?? 0) + 1;
    recent.set(client, reports);

    const trial = (visitor && environment.state.canaries[name]?.trial) ?? '';
    const wasServed = !jar[MIX_COOKIE] && versionsFor(environment, visitor)[name] === version;
    if (wasServed && reports <= REPORTS_PER_MINUTE && (trial || outcome !== 'ok')) {
      await reader
        .report({
          env: environment.name,
          name,
          version,
          trial,
          client,
          visitor: visitor ?? '',
          outcome,
        })
        .catch((error: unknown) => request.log.warn({ err: error }, 'a health report was lost'));
    }
    return reply.code(204).send();
  });
}
