import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Config, readConfig } from '@terrace/infra/config';
import { FolderInUse, lockDataFolder } from '@terrace/infra/data-folder';
import { embeddedFolder, openDatabase } from '@terrace/infra/database/open-database';
import { withStartLock } from '@terrace/infra/database/start-lock';
import { openFileStore } from '@terrace/infra/file-store';
import { writeDurably } from '@terrace/infra/files/write-durably';
import { createLogger } from '@terrace/infra/logger';
import { errorMessage, PlainError } from '@terrace/infra/plain-error';
import { createVault } from '@terrace/infra/vault';
import type { BackupManifest } from '../../backup/backup-format.ts';
import { checkBackup, checkMigrationsAreKnown } from '../../backup/check-backup.ts';
import { restoreBackup } from '../../backup/restore-backup.ts';
import { fetchBackup } from '../../backup/running-site.ts';
import { type Storage, streamBackup } from '../../backup/write-backup.ts';
import { printResult } from '../output.ts';

/** Storage is the same in both modes, and a backup should not need a live site's mail settings. */
const readStorageConfig = () => readConfig({ ...process.env, TERRACE_MODE: undefined });

/** The site's rows and files, with nothing migrated and no job running. */
async function withStorage<Result>(config: Config, work: (storage: Storage) => Promise<Result>) {
  const unlock = config.databaseUrl ? undefined : await lockDataFolder(config.dataFolder);
  try {
    const files = await openFileStore(config);
    const connection = await openDatabase(config, createLogger('silent'));
    return await work({ config, connection, files }).finally(() => connection.destroy());
  } finally {
    await unlock?.();
  }
}

const explain = (what: string) => (error: unknown) => {
  throw error instanceof PlainError ? error : new PlainError(`${what}: ${errorMessage(error)}.`);
};

/** Reads it back before it takes its name, so that a file of that name can be restored. */
async function save(path: string, archive: AsyncIterable<Uint8Array>) {
  let files = 0;
  await writeDurably(path, archive, {
    mode: 0o600,
    check: async (draft) => ({ files } = await checkBackup(draft)),
  });
  return files;
}

export async function backup(file: string): Promise<void> {
  const config = readStorageConfig();
  const path = resolve(file);
  if (existsSync(path)) throw new PlainError(`${file} exists. Give the backup a new name.`);
  if (!config.databaseUrl && !existsSync(embeddedFolder(config)))
    throw new PlainError(
      `${config.dataFolder} holds no site. Check TERRACE_DATA, or set DATABASE_URL.`,
    );

  const files = await withStorage(config, (storage) => save(path, streamBackup(storage)))
    .catch(async (error: unknown) => {
      if (!(error instanceof FolderInUse)) throw error;
      return save(path, await fetchBackup(config.dataFolder));
    })
    .catch(explain('The backup failed, and no file was made'));

  const { size: bytes } = await stat(path);
  printResult({ path, bytes, files }, () => [
    `Saved the database and ${files} files in ${file} (${(bytes / 1e6).toFixed(1)} MB).`,
    ...(files === 0
      ? ['Warning: there were no files. Check the S3_ variables and TERRACE_DATA.']
      : []),
  ]);
}

function opensSealedValues({ secrets }: Config, { sealedSample = '' }: BackupManifest) {
  try {
    createVault(secrets).open(sealedSample);
    return true;
  } catch {
    return false;
  }
}

export async function restore(file: string, { check }: { check?: boolean }): Promise<void> {
  const { manifest, files } = await checkBackup(file);
  await checkMigrationsAreKnown(manifest);
  const { createdAt } = manifest;
  const contents = `the database and ${files} files, as of ${createdAt}`;
  if (check) return printResult({ createdAt, files }, () => `${file} is whole: ${contents}.`);

  const config = readStorageConfig();
  await withStartLock(
    config,
    () => console.error('Waiting for an instance to finish starting…'),
    () => withStorage(config, (storage) => restoreBackup(storage, file, manifest)),
  ).catch(explain('The restore failed, and can be run again'));

  const hasSecret = opensSealedValues(config, manifest);
  printResult({ createdAt, files, hasSecret }, () => [
    `Restored ${contents}.`,
    ...(hasSecret
      ? []
      : ["Warning: TERRACE_SECRET lacks the old site's secret, which its encrypted values need."]),
  ]);
}
