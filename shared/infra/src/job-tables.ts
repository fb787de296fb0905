// What reads or writes pg-boss's tables without running any job.
import { CompiledQuery, type QueryExecutorProvider, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Connection } from './database/open-database.ts';

export const through = (database: QueryExecutorProvider): PgBoss.Db => ({
  executeSql: (text, values) =>
    database.getExecutor().executeQuery(CompiledQuery.raw(text, values ?? [])),
});

export async function countJobs(database: Connection) {
  const { rows } = await sql<{ name: string; state: string; count: number }>`
    select name, case when state < 'active' then 'due' else state::text end as state, count(*)
    from pgboss.job
    where (state <= 'active' and start_after <= now())
      or (state = 'failed' and completed_on > now() - interval '1 hour')
    group by 1, 2`.execute(database);
  return rows;
}

/** Each job that is still to be done, as JSON text that `addJobs` takes on any later pg-boss. */
export const PENDING_JOBS = sql`
  select json_build_object(
    'id', id, 'name', name, 'data', data,
    'startAfter', to_char(start_after at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
    'expireInSeconds', extract(epoch from expire_in)::integer,
    'retryLimit', retry_limit, 'retryDelay', retry_delay, 'retryBackoff', retry_backoff
  )::text as line
  from pgboss.job
  where state <= 'active' and not starts_with(name, '__pgboss__')`;

/** Within the caller's transaction, which pg-boss's own `begin` and `commit` would end. */
export async function createJobTables(transaction: Connection) {
  const plans = PgBoss.getConstructionPlans('pgboss').replace(
    /^\s*(BEGIN;|COMMIT;|SET LOCAL .*)/gm,
    '',
  );
  await sql.raw(plans).execute(transaction);
}

export async function addJobs(transaction: Connection, lines: string[]) {
  const jobs = lines.map((line) => JSON.parse(line) as PgBoss.JobInsert);
  const boss = new PgBoss({ db: through(transaction) });
  for (const name of new Set(jobs.map((job) => job.name))) await boss.createQueue(name);
  await boss.insert(jobs);
}
