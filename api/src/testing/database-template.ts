import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '@terrace/infra/config';
import { openInfra } from '@terrace/infra/open-infra';
import { createServices } from '../core/services.ts';

/** Vitest's global set-up. Copying an embedded database is much quicker than creating one. */
export default async function prepareTemplate() {
  // It runs once for each project.
  if (process.env.TEST_DATABASE_URL || process.env.TEST_DATABASE_TEMPLATE) return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'terrace-template-'));
  const infra = await openInfra(readConfig({ TERRACE_DATA: folder }));
  await createServices(infra).finally(() => infra.close());
  process.env.TEST_DATABASE_TEMPLATE = join(folder, 'database');
  return () => rm(folder, { recursive: true, force: true });
}
