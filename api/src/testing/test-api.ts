import { readConfig } from '@terrace/infra/config';
import { createHttpServer } from '@terrace/infra/http-server';
import { createLogger } from '@terrace/infra/logger';
import { openInfra } from '@terrace/infra/open-infra';
import { afterAll, afterEach, expect } from 'vitest';
import { createServices } from '../core/services.ts';
import { registerApi } from '../register-api.ts';
import { holdable } from './holdable-jobs.ts';
import { createScratchStorage } from './scratch-storage.ts';
import { type TestClient, testClient } from './test-client.ts';
import { createTestUser, type TestUserOptions } from './test-users.ts';

/**
 * The real API on a database of its own, for one test file. Call it at the top level. An error in
 * the server's log fails the test that caused it.
 */
export async function startTestApi(env: Record<string, string> = {}) {
  const storage = await createScratchStorage();
  const logLines: string[] = [];
  const log = createLogger('info', { write: (line) => logLines.push(line) });
  const infra = await openInfra(readConfig({ ...storage.env, ...env }), log);
  const { jobs, holdJobs } = holdable(infra.jobs);
  const services = await createServices({ ...infra, jobs });
  const server = createHttpServer(infra.config, log);
  await registerApi(server, services);

  afterEach(() => {
    expect(logLines.splice(0).filter((line) => line.startsWith('{"level":50'))).toEqual([]);
  });
  afterAll(async () => {
    await server.close();
    await infra.close();
    await storage.remove();
  });

  /** Makes an account and returns a client that is signed in to it. */
  async function signUp(options: TestUserOptions = {}) {
    const { user, token } = await createTestUser(services, options);
    return { user, token, ...testClient(server, token) };
  }
  const withToken = (token: string): TestClient => testClient(server, token);

  return {
    ...services,
    infra,
    server,
    logLines,
    visitor: testClient(server),
    signUp,
    withToken,
    holdJobs,
  };
}
