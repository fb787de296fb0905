import type { EnvironmentStatus } from '@terrace/contracts/rules/registry';
import { listEnvironments, proposalOf, readEnvironment } from './environments.ts';
import { findProblems } from './gate/find-problems.ts';
import { compareCanary, countErrors } from './health.ts';
import type { Registry } from './registry.ts';
import type { Environment } from './tables.ts';

async function describeEnvironment(
  { db, platform: ownPlatform }: Registry,
  environment: Environment,
) {
  const { name: env, hosts, open_mixes: openMixes, state } = environment;
  const errors = await countErrors(db, env);
  const errorsOf = (name: string, version: string) =>
    Object.fromEntries(
      errors
        .filter((row) => row.name === name && row.version === version)
        .map(({ stage, visitors }) => [stage, visitors]),
    );

  const remotes = [];
  for (const [name, version] of Object.entries(state.stable).sort(([a], [b]) =>
    a.localeCompare(b),
  )) {
    const canary = state.canaries[name];
    const samples = await compareCanary(db, env, state, name);
    remotes.push({
      name,
      version,
      rollbackTarget: state.previous[name]?.[0] ?? null,
      errors: errorsOf(name, version),
      canary:
        canary && samples
          ? {
              version: canary.version,
              percent: canary.percent,
              errors: errorsOf(name, canary.version),
              samples,
            }
          : null,
    });
  }

  const {
    remotes: stable,
    canaries = [],
    platform,
  } = await proposalOf(db, state, environment.platform ?? ownPlatform);
  const problems = findProblems([...stable, ...canaries], platform).map(({ message }) => message);
  return { env, hosts, openMixes, remotes, problems };
}

export async function readStatus(registry: Registry, env?: string): Promise<EnvironmentStatus[]> {
  const environments = env
    ? [await readEnvironment(registry.db, env)]
    : await listEnvironments(registry.db);
  return Promise.all(environments.map((environment) => describeEnvironment(registry, environment)));
}
