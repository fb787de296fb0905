import { once } from 'node:events';
import { createServer } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { poolOf } from '../database/open-database.ts';
import { countJobs } from '../job-tables.ts';
import type { Infra } from '../open-infra.ts';
import { errorMessage, PlainError } from '../plain-error.ts';
import { refusalKeyOf } from '../refusal.ts';
import type { Traffic } from './traffic.ts';

function measureRequests(registers: Registry[], server: FastifyInstance, traffic: Traffic) {
  const durations = new Histogram({
    name: 'terrace_http_request_duration_seconds',
    help: 'Time to answer a request, by the pattern of its route.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers,
  });
  const refusals = new Counter({
    name: 'terrace_refusals_total',
    help: 'Requests that were refused, by the key in the reply.',
    labelNames: ['key'],
    registers,
  });
  new Gauge({
    name: 'terrace_http_requests_waiting',
    help: 'Requests that await an answer. At TERRACE_MAX_REQUESTS, more are refused.',
    registers,
    collect() {
      this.set(traffic.countWaiting());
    },
  });

  server.addHook('onResponse', (request, reply, done) => {
    // The pattern, never the address: that is the caller's to choose, and may hold a secret.
    const route = request.routeOptions.url ?? 'none';
    const labels = { method: request.method, route, status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    const key = refusalKeyOf(request);
    if (key) refusals.inc({ key });
    done();
  });
}

function measureDatabase(registers: Registry[], { connection }: Infra) {
  const pool = poolOf(connection);
  new Gauge({
    name: 'terrace_database_connections',
    help: "This instance's connections to PostgreSQL, and the queries that wait for one.",
    labelNames: ['state'],
    registers,
    collect() {
      if (!pool) return;
      this.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
      this.set({ state: 'idle' }, pool.idleCount);
      this.set({ state: 'awaited' }, pool.waitingCount);
    },
  });
  const isUp = new Gauge({
    name: 'terrace_database_up',
    help: '1 if the database answered the latest scrape.',
    registers,
  });
  const jobs = new Gauge({
    name: 'terrace_jobs',
    help: 'Jobs of the whole site that are due, active, or failed for good in the last hour.',
    labelNames: ['name', 'state'],
    registers,
  });

  return async () => {
    const counts = await countJobs(connection).catch(() => undefined);
    isUp.set(counts ? 1 : 0);
    jobs.reset();
    for (const { count, ...labels } of counts ?? []) jobs.set(labels, count);
  };
}

/** Serves `/metrics` on a port of its own, to which no proxy for the site need lead. */
export async function serveMetrics(server: FastifyInstance, infra: Infra, traffic: Traffic) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  measureRequests([registry], server, traffic);
  const askDatabase = measureDatabase([registry], infra);

  const listener = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    askDatabase()
      .then(() => registry.metrics())
      .then((text) => response.setHeader('content-type', registry.contentType).end(text))
      .catch(() => response.writeHead(500).end());
  });
  const { metricsHost: host, metricsPort: port } = infra.config;
  await once(listener.listen(port, host), 'listening').catch((error: unknown) => {
    throw new PlainError(
      `Cannot serve metrics on ${host}:${port} (${errorMessage(error)}). Check METRICS_HOST and METRICS_PORT.`,
    );
  });
  server.addHook('onClose', () => listener.close().closeAllConnections());
}
