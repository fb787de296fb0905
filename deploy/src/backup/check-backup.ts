import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { migrationNames } from '@terrace/infra/database/migrate';
import { isFileKey } from '@terrace/infra/files/file-key';
import { PlainError } from '@terrace/infra/plain-error';
import { z } from 'zod';
import {
  type BackupManifest,
  backupManifest,
  damaged,
  FILES,
  FORMAT,
  MANIFEST,
  MIGRATION_SETS,
} from './backup-format.ts';
import { type Entry, readArchive } from './checked-archive.ts';

const tooNew = () => new PlainError('A newer Terrace made this backup. Upgrade this one first.');

async function readManifest({ name, content }: Entry): Promise<BackupManifest> {
  if (name !== MANIFEST) throw damaged(`it does not begin with ${MANIFEST}`);
  const json = await text(content)
    .then((source): unknown => JSON.parse(source))
    .catch(() => undefined);
  // Before anything else, since a later format may differ in any other way.
  if (z.object({ format: z.number().gt(FORMAT) }).safeParse(json).success) throw tooNew();
  const manifest = backupManifest.safeParse(json).data;
  if (!manifest) throw damaged(`${MANIFEST} cannot be read`);
  return manifest;
}

/** Reads a whole backup, and throws unless every part is as it was written. */
export async function checkBackup(path: string) {
  let manifest: BackupManifest | undefined;
  let files = 0;
  for await (const entry of readArchive(path)) {
    if (manifest) await finished(Readable.from(entry.content).resume());
    else manifest = await readManifest(entry);
    if (!entry.name.startsWith(FILES)) continue;
    if (!isFileKey(entry.name)) throw damaged(`${entry.name} cannot name a file`);
    files++;
  }
  if (!manifest) throw damaged('it is empty');
  return { manifest, files };
}

export async function checkMigrationsAreKnown({ migrations }: BackupManifest) {
  for (const [owner, applied] of Object.entries(migrations)) {
    const set = MIGRATION_SETS.find((candidate) => candidate.owner === owner);
    const known = set ? await migrationNames(set) : [];
    if (applied.some((name, index) => name !== known[index])) throw tooNew();
  }
}
