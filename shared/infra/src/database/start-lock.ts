import pg from 'pg';
import type { Config } from '../config.ts';
import { cannotOpen, connectionOptions } from './open-database.ts';

const START_LOCK = 7_377_224;

/**
 * Instances on one database take turns at `work`, such as migrating and seeding. The lock goes
 * with its connection, so an instance that dies holds nobody up.
 */
export async function withStartLock<Result>(
  config: Config,
  onWait: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  // The embedded database has the lock on its folder.
  if (!config.databaseUrl) return work();

  const client = new pg.Client(connectionOptions(config.databaseUrl));
  // `work` meets the same fault on its own connections.
  client.on('error', () => {});
  await client.connect().catch((error: unknown) => {
    throw cannotOpen(config, error);
  });
  try {
    const { rows } = await client.query<{ is_ours: boolean }>(
      `select pg_try_advisory_lock(${START_LOCK}) as is_ours`,
    );
    if (!rows[0]?.is_ours) {
      onWait();
      await client.query(`set statement_timeout = 0; select pg_advisory_lock(${START_LOCK})`);
    }
    return await work();
  } finally {
    await client.end();
  }
}
