import type { Sample } from '@terrace/contracts/rules/registry';
import { sql } from 'kysely';
import { judgeCanary } from './canary-verdict.ts';
import { changeEnvironment } from './change-environment.ts';
import { readEnvironment } from './environments.ts';
import type { Registry } from './registry.ts';
import { endCanary } from './state-changes.ts';
import type { EnvironmentState, HealthReport, RegistryDatabase } from './tables.ts';

export const REPORT_DAYS = 7;

/**
 * Each network address has one vote, however many visitors it claims to be. It counts as failed
 * when at least half of them did.
 */
async function sampleOf(
  db: RegistryDatabase,
  report: Pick<HealthReport, 'env' | 'name' | 'trial' | 'version'>,
): Promise<Sample> {
  const clients = db
    .selectFrom('health_reports')
    .where((row) => row.and(report))
    .groupBy('client')
    .select(
      sql<boolean>`2 * count(distinct visitor) filter (where outcome <> 'ok') >= count(distinct visitor)`.as(
        'failed',
      ),
    );
  return db
    .selectFrom(clients.as('clients'))
    .select([
      sql<number>`count(*)`.as('visitors'),
      sql<number>`count(*) filter (where failed)`.as('failed'),
    ])
    .executeTakeFirstOrThrow();
}

/** How a remote's canary and its stable version have done since the canary began. */
export async function compareCanary(
  db: RegistryDatabase,
  env: string,
  state: EnvironmentState,
  name: string,
) {
  const [canary, stableVersion] = [state.canaries[name], state.stable[name]];
  if (!canary || !stableVersion) return undefined;
  const { trial, version } = canary;
  return {
    canary: await sampleOf(db, { env, name, trial, version }),
    stable: await sampleOf(db, { env, name, trial, version: stableVersion }),
  };
}

/** How many visitors met each kind of error lately, by remote and version. */
export const countErrors = (db: RegistryDatabase, env: string) =>
  db
    .selectFrom('health_reports')
    .select([
      'name',
      'version',
      'outcome as stage',
      sql<number>`count(distinct (client, visitor))`.as('visitors'),
    ])
    .where('env', '=', env)
    .where('outcome', '!=', 'ok')
    .groupBy(['name', 'version', 'outcome'])
    .orderBy('outcome')
    .execute();

/** Counts a browser's report, and withdraws the canary that it is about if that is now clearly worse. */
export async function recordHealth(registry: Registry, report: HealthReport): Promise<void> {
  const { db } = registry;
  const { env, name, version, trial, outcome } = report;
  const added = await db
    .insertInto('health_reports')
    .values(report)
    .onConflict((conflict) => conflict.doNothing())
    .returning('env')
    .executeTakeFirst();
  if (!added || !trial) return;

  const { state } = await readEnvironment(db, env);
  const canary = state.canaries[name];
  // A success can be the report that makes the sample large enough, but only for the canary itself.
  if (canary?.trial !== trial || (outcome === 'ok' && version !== canary.version)) return;
  const samples = await compareCanary(db, env, state, name);
  const reason = samples && judgeCanary(samples.canary, samples.stable, canary.minVisitors);
  if (!reason) return;

  await changeEnvironment(registry, {
    env,
    actor: 'canary guard',
    action: 'withdraw',
    force: true,
    apply: (current) =>
      current.canaries[name]?.trial === trial ? endCanary(current, name, reason) : undefined,
  });
}

export async function forgetOldReports({ db }: Registry): Promise<void> {
  await db
    .deleteFrom('health_reports')
    .where('at', '<', sql<Date>`now() - make_interval(days => ${REPORT_DAYS})`)
    .execute();
}
