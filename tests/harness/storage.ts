import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { createScratchStorage, scratchBucket } from '@terrace/api/testing/scratch-storage';
import { readConfig } from '@terrace/infra/config';
import { type Connection, openDatabase } from '@terrace/infra/database/open-database';
import { createLogger } from '@terrace/infra/logger';
import { sql } from 'kysely';
import { apiClient } from './api-client.ts';
import { type SiteOptions, startSite, type TestSite } from './site.ts';

export const SECRET = 'hJ3kq9XcV1mZp0sT7bN4wRy6LdE2uGa8';

/** A live site starts empty, which spares a test the demo's seeding. Nothing here sends mail. */
export const LIVE = {
  TERRACE_MODE: 'live',
  TERRACE_SECRET: SECRET,
  TERRACE_PUBLIC_URL: 'https://homes.test',
  SMTP_URL: 'smtp://127.0.0.1:1',
  MAIL_FROM: 'site@homes.test',
};

/** Opens the database that these variables name. An embedded one must not be in use. */
export async function withDatabase<Result>(
  env: Record<string, string>,
  work: (database: Connection) => Promise<Result>,
) {
  const database = await openDatabase(readConfig(env), createLogger('silent'));
  return work(database).finally(() => database.destroy());
}

export const query = (env: Record<string, string>, text: string) =>
  withDatabase(env, async (database) => (await sql.raw(text).execute(database)).rows);

/** Calls the API with the key that the site keeps in its data folder. */
export async function operatorOf({ url, dataFolder }: TestSite) {
  const { token } = JSON.parse(await readFile(join(dataFolder, 'operator-key.json'), 'utf8'));
  return { ...apiClient(url, token), token };
}

/** Things for one test, which are taken away after it, the newest first. */
function createScratch() {
  const cleanUps: (() => Promise<unknown>)[] = [];
  const afterwards = (cleanUp: () => Promise<unknown>) => void cleanUps.unshift(cleanUp);
  return {
    afterwards,
    async folder() {
      const folder = await mkdtemp(join(tmpdir(), 'terrace-scratch-'));
      afterwards(() => rm(folder, { recursive: true, force: true }));
      return folder;
    },
    /** The variables for an empty PostgreSQL database and an empty part of a bucket. */
    async servers() {
      const { env, remove } = await createScratchStorage();
      afterwards(remove);
      return { DATABASE_URL: env.DATABASE_URL, ...scratchBucket() };
    },
    async site(options?: SiteOptions) {
      const site = await startSite(options);
      afterwards(() => site.close());
      return site;
    },
    async cleanUp() {
      for (const cleanUp of cleanUps) await cleanUp();
    },
  };
}

export const test = base.extend<{ scratch: ReturnType<typeof createScratch> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async scratch({}, provide) {
    if (!process.env.TEST_DATABASE_URL || !process.env.TEST_S3_ENDPOINT)
      throw new Error('Run this through ".ci/with-postgres .ci/with-s3".');
    const scratch = createScratch();
    await provide(scratch);
    await scratch.cleanUp();
  },
});
