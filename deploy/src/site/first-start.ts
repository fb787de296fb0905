// Making a database and drawing the demo take hundreds of megabytes that a process never gives back,
// so a first start leaves them to a child. Whatever that leaves undone, any start does itself.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Config } from '@terrace/infra/config';
import { embeddedFolder, hasNoTables } from '@terrace/infra/database/open-database';
import { withStartLock } from '@terrace/infra/database/start-lock';
import { PlainError } from '@terrace/infra/plain-error';
import { TERRACE_COMMAND } from './project.ts';

export const WAITING = 'Waiting for another instance to finish starting…';

/** A live site on PostgreSQL has only migrations to run. */
const isNew = async (config: Config) =>
  config.databaseUrl
    ? config.mode === 'demo' && hasNoTables(config.databaseUrl)
    : !existsSync(embeddedFolder(config));

async function runChild() {
  const child = fork(TERRACE_COMMAND, [...process.argv.slice(2), '--set-up-only']);
  const [exitCode, signal] = (await once(child, 'exit')) as [number | null, string | null];
  if (signal) throw new PlainError(`Setting up the site was ended by ${signal}.`);
  return exitCode === 0;
}

/** False if the child failed. */
export async function setUpApartIfNew(config: Config, announce: (line: string) => void) {
  if (!(await isNew(config))) return true;
  return withStartLock(
    config,
    () => announce(WAITING),
    async () => !(await isNew(config)) || runChild(),
  );
}

/** A child that outlived its parent would keep the data folder from the next start. */
export function endWithParent() {
  if (!process.connected) process.exit(1);
  process.on('disconnect', () => process.exit(1));
  process.channel?.unref();
}
