import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { updateTermSets } from '@terrace/api/features/catalogue/summaries/update-term-sets';
import { readConfig } from '@terrace/infra/config';
import { openDatabase } from '@terrace/infra/database/open-database';
import { createLogger } from '@terrace/infra/logger';
import pg from 'pg';
import { startSite } from '../../harness/site.ts';
import { generateListings } from './generate-listings.ts';
import { startPostgres } from './postgres.ts';
import { recordStatements } from './record-statements.ts';

export async function withClient<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
) {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

const isFound = async (client: pg.Client, query: string) =>
  (await client.query(query)).rows.length > 0;

interface Options {
  /** Makes `statementsOf` work, at the cost of a proxy before the database. */
  isRecorded?: boolean;
}

export type LargeSite = Awaited<ReturnType<typeof startLargeSite>>;
type StartLargeSite = (listings: number, options?: Options) => Promise<LargeSite>;

async function startLargeSite(
  folder: string,
  postgres: Awaited<ReturnType<typeof startPostgres>>,
  listings: number,
  { isRecorded }: Options = {},
) {
  const name = `listings_${listings}`;
  const databaseUrl = postgres.urlOf(name);
  await withClient(postgres.urlOf('postgres'), async (client) => {
    if (!(await isFound(client, `select from pg_database where datname = '${name}'`)))
      await client.query(`create database ${name}`);
  });
  const startOn = (url: string) =>
    startSite({
      dataFolder: join(folder, name),
      // All the load comes from one address.
      env: { DATABASE_URL: url, TERRACE_RATE_LIMIT: '100000000' },
    });
  await withClient(databaseUrl, async (client) => {
    const hasTables = await isFound(client, `select from pg_tables where tablename = 'properties'`);
    if (hasTables && (await isFound(client, `select from properties where slug = 'listing-1'`)))
      return;
    console.log(`Generating ${listings.toLocaleString('en')} listings…`);
    await (await startOn(databaseUrl)).close();
    await generateListings(client, databaseUrl, listings);
  });

  const recorder = isRecorded ? await recordStatements(databaseUrl) : undefined;
  const site = await startOn(recorder?.url ?? databaseUrl);
  // Or the site would be measured while its job makes them.
  const db = await openDatabase(readConfig({ DATABASE_URL: databaseUrl }), createLogger('silent'));
  await updateTermSets(db).finally(() => db.destroy());
  return { ...site, databaseUrl, statementsOf: recorder?.during };
}

/**
 * Lets a benchmark start demo sites on a PostgreSQL of their own, with generated listings. They
 * take minutes to make, so `BENCH_DATA` can name a folder in which to keep them for the next run.
 */
export const onLargeSites =
  <Result>(benchmark: (start: StartLargeSite) => Promise<Result>) =>
  async () => {
    const kept = process.env.BENCH_DATA;
    const folder = kept ? resolve(kept) : await mkdtemp(join(tmpdir(), 'terrace-bench-'));
    const sites: LargeSite[] = [];
    let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
    try {
      if (!kept) await chmod(folder, 0o755);
      postgres = await startPostgres(join(folder, 'postgres'));
      return await benchmark(async (listings, options) => {
        const site = await startLargeSite(folder, postgres, listings, options);
        sites.push(site);
        return site;
      });
    } finally {
      for (const site of sites) await site.close();
      await postgres?.stop();
      if (!kept) await rm(folder, { recursive: true, force: true });
    }
  };
