import { jsonb } from '@terrace/infra/database/json';
import { Refusal } from '@terrace/infra/refusal';
import type { Proposal } from './gate/judge-change.ts';
import type { Platform } from './gate/platform.ts';
import { inTurn, type Registry } from './registry.ts';
import type { Environment, EnvironmentState, RegistryDatabase } from './tables.ts';
import { manifestsOf } from './versions.ts';

export const listEnvironments = (db: RegistryDatabase): Promise<Environment[]> =>
  db.selectFrom('environments').selectAll().orderBy('name').execute();

export async function readEnvironment(db: RegistryDatabase, name: string): Promise<Environment> {
  const environments = await listEnvironments(db);
  const environment = environments.find((candidate) => candidate.name === name);
  if (environment) return environment;
  const known = environments.map((candidate) => candidate.name).join(', ');
  throw new Refusal(
    404,
    'unknown_environment',
    `There is no environment "${name}". There are: ${known}.`,
  );
}

export const canaryVersions = ({ canaries }: Pick<EnvironmentState, 'canaries'>) =>
  Object.fromEntries(Object.entries(canaries).map(([name, { version }]) => [name, version]));

/** A state as the compatibility gate wants it. */
export const proposalOf = async (
  db: RegistryDatabase,
  state: EnvironmentState,
  platform: Platform,
): Promise<Proposal> => ({
  remotes: await manifestsOf(db, state.stable),
  canaries: await manifestsOf(db, canaryVersions(state)),
  platform,
});

interface EnvironmentChanges {
  hosts?: string[];
  openMixes?: boolean;
}

export const saveEnvironment = (
  registry: Registry,
  name: string,
  { hosts, openMixes }: EnvironmentChanges,
) =>
  inTurn(registry, async (transaction) => {
    for (const other of await listEnvironments(transaction)) {
      const taken = other.name !== name && hosts?.find((host) => other.hosts.includes(host));
      if (taken) throw new Refusal(409, 'host_taken', `${taken} already belongs to ${other.name}.`);
    }
    const row = { name, hosts: hosts && jsonb(hosts), open_mixes: openMixes };
    return transaction
      .insertInto('environments')
      .values(row)
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
      .returning(['name', 'hosts', 'open_mixes'])
      .executeTakeFirstOrThrow();
  });

/** A deployment of its own says what it runs, so that releases there are checked against that. */
export async function savePlatform({ db }: Registry, name: string, platform: Platform | null) {
  await readEnvironment(db, name);
  await db
    .updateTable('environments')
    .set({ platform: platform && jsonb(platform) })
    .where('name', '=', name)
    .execute();
}
