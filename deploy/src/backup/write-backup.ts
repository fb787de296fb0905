import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Config } from '@terrace/infra/config';
import { migrationsTable } from '@terrace/infra/database/migrate';
import { type Connection, liftTimeLimits } from '@terrace/infra/database/open-database';
import type { FileStore } from '@terrace/infra/file-store';
import { PENDING_JOBS } from '@terrace/infra/job-tables';
import { PlainError } from '@terrace/infra/plain-error';
import { createVault } from '@terrace/infra/vault';
import { type RawBuilder, sql } from 'kysely';
import {
  type BackupManifest,
  FILES,
  FILES_AT_ONCE,
  FORMAT,
  JOBS,
  MANIFEST,
  MIGRATION_SETS,
  ROWS,
  SMALL_FILE_BYTES,
} from './backup-format.ts';
import { type Entry, entryOf, packArchive } from './checked-archive.ts';
import { hasJobTables, listSequences, listTables, rowsOf, type Table } from './database-catalog.ts';

export interface Storage {
  config: Config;
  connection: Connection;
  files: FileStore;
}

const ROWS_PER_PART = 1000;

async function describe(
  snapshot: Connection,
  tables: Table[],
  config: Config,
): Promise<BackupManifest> {
  const migrations: BackupManifest['migrations'] = {};
  for (const set of MIGRATION_SETS) {
    const table = migrationsTable(set);
    if (!tables.some(({ name }) => name === table)) continue;
    const applied = await rowsOf(
      snapshot,
      sql<{ name: string }>`select name from ${sql.id(table)}`,
    );
    migrations[set.owner] = applied.map(({ name }) => name).sort();
  }
  if (Object.keys(migrations).length === 0)
    throw new PlainError('This database holds no site. Check DATABASE_URL and TERRACE_DATA.');

  const sequences = await listSequences(snapshot);
  return {
    format: FORMAT,
    createdAt: new Date().toISOString(),
    migrations,
    tables: Object.fromEntries(
      tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]),
    ),
    sequences: Object.fromEntries(sequences.map(({ name, value }) => [name, value])),
    sealedSample: config.hasOwnSecret ? createVault(config.secrets).seal('sample') : undefined,
  };
}

/** PostgreSQL's own text for each value, which it reads back exactly, whatever the type. */
function linesOf({ name, columns }: Table) {
  const texts = columns.map((column) => sql`${sql.id(column.name)}::text`);
  return sql`select array_to_json(array[${sql.join(texts)}])::text as line from ${sql.id(name)}`;
}

async function* inParts(snapshot: Connection, folder: string, query: RawBuilder<unknown>) {
  await sql`declare lines no scroll cursor for ${query}`.execute(snapshot);
  for (let part = 1; ; part++) {
    const rows = await rowsOf(
      snapshot,
      sql<{ line: string }>`fetch ${sql.lit(ROWS_PER_PART)} from lines`,
    );
    if (rows.length === 0) break;
    const lines = rows.map(({ line }) => line).join('\n');
    yield entryOf(`${folder}${part}.jsonl.gz`, await promisify(gzip)(lines));
  }
  await sql`close lines`.execute(snapshot);
}

async function* databaseEntries({ connection, config }: Storage) {
  const snapshot = await connection.startTransaction().execute();
  try {
    await sql`
      set transaction isolation level repeatable read, read only;
      set local datestyle = iso; set local intervalstyle = postgres; set local extra_float_digits = 3
    `.execute(snapshot);
    await liftTimeLimits(snapshot);
    const tables = await listTables(snapshot);
    const manifest = await describe(snapshot, tables, config);
    yield entryOf(MANIFEST, Buffer.from(JSON.stringify(manifest, null, 2)));
    for (const table of tables) yield* inParts(snapshot, `${ROWS}${table.name}/`, linesOf(table));
    if (await hasJobTables(snapshot)) yield* inParts(snapshot, JOBS, PENDING_JOBS);
  } finally {
    await snapshot.rollback().execute();
  }
}

/** A file that has been removed since it was listed is left out. */
async function* fileEntries(files: FileStore): AsyncGenerator<Entry> {
  const withSmallOnesRead = Readable.from(files.list()).map(
    async ({ key, size }: { key: string; size: number }) => ({
      key,
      size,
      bytes: size <= SMALL_FILE_BYTES ? await files.read(key) : undefined,
    }),
    { concurrency: FILES_AT_ONCE },
  ) as AsyncIterable<{ key: string; size: number; bytes?: Buffer }>;

  for await (const { key, size, bytes } of withSmallOnesRead) {
    const content = bytes ? undefined : await files.stream(key);
    if (bytes) yield entryOf(FILES + key, bytes);
    else if (content) yield { name: FILES + key, size, content };
  }
}

/** Rows come first: a file is stored before the row that names it, so each such file is there. */
async function* allEntries(storage: Storage) {
  yield* databaseEntries(storage);
  yield* fileEntries(storage.files);
}

export const streamBackup = (storage: Storage) => packArchive(allEntries(storage));
