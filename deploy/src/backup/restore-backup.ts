import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Connection, liftTimeLimits } from '@terrace/infra/database/open-database';
import type { FileStore } from '@terrace/infra/file-store';
import { addJobs } from '@terrace/infra/job-tables';
import { PlainError } from '@terrace/infra/plain-error';
import { sql } from 'kysely';
import {
  type BackupManifest,
  FILES,
  FILES_AT_ONCE,
  JOBS,
  ROWS,
  SMALL_FILE_BYTES,
} from './backup-format.ts';
import { type Entry, readArchive } from './checked-archive.ts';
import { hasJobTables, listTables } from './database-catalog.ts';
import { startLoading } from './load-rows.ts';
import type { Storage } from './write-backup.ts';

/** Names the backup whose files these are, so that a restore that was killed can be run again. */
const UNFINISHED = 'restore-unfinished';

async function checkIsEmpty({ connection, files }: Storage, isResumed: boolean) {
  if ((await listTables(connection)).length > 0 || (await hasJobTables(connection))) {
    throw new PlainError(
      'The database is not empty, and nothing was changed. Give DATABASE_URL a new database, or TERRACE_DATA a new folder.',
    );
  }
  if (isResumed) return;
  for await (const { key } of files.list()) {
    throw new PlainError(
      `The file store is not empty (it has ${key}), and nothing was changed. Give it a new S3_PREFIX, bucket or TERRACE_DATA.`,
    );
  }
}

/** Stores small files several at a time. Call `flush` at the end. */
function fileWriter(files: FileStore) {
  const held: { key: string; bytes: Buffer }[] = [];
  async function flush() {
    // All must have ended before a failure is cleaned up after.
    const puts = held.splice(0).map(({ key, bytes }) => files.put(key, bytes));
    await Promise.allSettled(puts);
    await Promise.all(puts);
  }
  async function add({ name, size, content }: Entry) {
    const key = name.slice(FILES.length);
    if (size > SMALL_FILE_BYTES) return files.put(key, content);
    if (held.push({ key, bytes: await buffer(content) }) >= FILES_AT_ONCE) await flush();
  }
  return { add, flush };
}

const linesIn = async ({ content }: Entry) =>
  (await promisify(gunzip)(await buffer(content))).toString().split('\n');

async function load(
  transaction: Connection,
  files: FileStore,
  path: string,
  manifest: BackupManifest,
) {
  await liftTimeLimits(transaction);
  const tables = await startLoading(transaction, manifest);
  const stored = fileWriter(files);
  for await (const entry of readArchive(path)) {
    const { name } = entry;
    if (name.startsWith(FILES)) await stored.add(entry);
    else if (name.startsWith(JOBS)) await addJobs(transaction, await linesIn(entry));
    else if (name.startsWith(ROWS))
      await tables.addRows(name.split('/')[1] ?? '', await linesIn(entry));
    else await buffer(entry.content);
  }
  await stored.flush();
  await tables.finish();
}

/** Fills an empty database and file store. The rows appear all at once, after the last file. */
export async function restoreBackup(storage: Storage, path: string, manifest: BackupManifest) {
  const { connection, files } = storage;
  const isResumed = (await files.read(UNFINISHED))?.toString() === manifest.createdAt;
  await checkIsEmpty(storage, isResumed);
  await files.put(UNFINISHED, Buffer.from(manifest.createdAt));

  // Begun by hand, because the migrator cannot work inside one of Kysely's transactions.
  await connection.connection().execute(async (transaction) => {
    await sql`begin`.execute(transaction);
    try {
      await load(transaction, files, path, manifest);
    } catch (error) {
      await sql`rollback`.execute(transaction).catch(() => {});
      throw error;
    }
    await sql`commit`.execute(transaction);
  });
  await files.remove(UNFINISHED);
}
