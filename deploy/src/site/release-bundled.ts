import type { Mix } from '@terrace/contracts/rules/releases';
import { Refusal } from '@terrace/infra/refusal';
import { changeEnvironment } from '../registry/change-environment.ts';
import { listEnvironments } from '../registry/environments.ts';
import type { Registry } from '../registry/registry.ts';
import { release } from '../registry/state-changes.ts';
import type { EnvironmentState, RegistryDatabase } from '../registry/tables.ts';
import { publishVersion } from '../registry/versions.ts';
import { readBuild } from './build-folder.ts';

const ACTOR = 'terrace start';

/**
 * A remote follows the checkout in an environment for as long as nobody else has had a say in it.
 * Once a team has released, rolled back or removed it there, a restart leaves it alone.
 */
async function followingCheckout(
  db: RegistryDatabase,
  env: string,
  state: EnvironmentState,
  bundled: Mix,
): Promise<Mix> {
  const history = await db
    .selectFrom('release_history')
    .select(['action', 'stable'])
    .where('env', '=', env)
    .orderBy('id')
    .execute();
  const wasChosen = (name: string) =>
    history.some(
      ({ action, stable }, index) =>
        action !== 'upgrade' && stable[name] !== history[index - 1]?.stable[name],
    );
  return Object.fromEntries(
    Object.entries(bundled).filter(([name]) => !wasChosen(name) && !state.canaries[name]),
  );
}

/** Publishes the remotes that come with this copy of Terrace, and releases them where that is due. */
export async function releaseBundled(
  registry: Registry,
  buildFolders: string[],
  announce: (line: string) => void,
) {
  const bundled: Mix = {};
  for (const folder of buildFolders) {
    const { manifest, contents } = await readBuild(folder);
    await publishVersion(registry, manifest, contents, ACTOR).catch((error: unknown) => {
      // The version is named after the sources, so another machine's build of them is as good.
      if (!(error instanceof Refusal && error.key === 'version_taken')) throw error;
    });
    bundled[manifest.name] = manifest.version;
  }

  const servedHere = (await listEnvironments(registry.db)).filter(
    ({ platform }) => platform === null,
  );
  await Promise.all(
    servedHere.map(({ name: env }) =>
      changeEnvironment(registry, {
        env,
        actor: ACTOR,
        action: 'upgrade',
        apply: async (state, transaction) =>
          release(state, await followingCheckout(transaction, env, state, bundled)),
      }).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        announce(`The remotes of this checkout were not released. ${error.message}`);
      }),
    ),
  );
}
