import { setTimeout } from 'node:timers/promises';
import type { Mix } from '@terrace/contracts/rules/releases';
import { jsonb } from '@terrace/infra/database/json';
import { proposalOf, readEnvironment } from './environments.ts';
import { incompatible, judgeChange } from './gate/judge-change.ts';
import { inTurn, type Registry, SNAPSHOT_FRESH_MS } from './registry.ts';
import type { Action, EnvironmentState, RegistryDatabase } from './tables.ts';

export interface Change {
  env: string;
  actor: string;
  action: Action;
  /** Go ahead in spite of the compatibility gate. What it objected to is recorded. */
  force?: boolean;
  /** One of `state-changes.ts`. */
  apply(
    state: EnvironmentState,
    transaction: RegistryDatabase,
  ): Promise<string | undefined> | string | undefined;
}

export interface ChangeResult {
  env: string;
  /** Null when everything was already as asked. */
  summary: string | null;
  overridden: string[];
  stable: Mix;
  canaries: EnvironmentState['canaries'];
}

/** The one way in which what is live changes: in turn, past the gate, and into the history. */
export async function changeEnvironment(registry: Registry, change: Change): Promise<ChangeResult> {
  const { env, actor, action } = change;
  const result = await inTurn(registry, async (transaction): Promise<ChangeResult> => {
    const environment = await readEnvironment(transaction, env);
    const state = structuredClone(environment.state);
    const summary = await change.apply(state, transaction);
    const { stable, canaries } = state;
    if (!summary) return { env, summary: null, overridden: [], stable, canaries };

    const platform = environment.platform ?? registry.platform;
    const problems = judgeChange(
      await proposalOf(transaction, environment.state, platform),
      await proposalOf(transaction, state, platform),
    );
    if (problems.length > 0 && !change.force) throw incompatible(env, problems);
    const overridden = problems.map(({ message }) => message);

    await transaction
      .updateTable('environments')
      .set({ state: jsonb(state) })
      .where('name', '=', env)
      .execute();
    await transaction
      .insertInto('release_history')
      .values({
        env,
        actor,
        action,
        summary,
        overridden: jsonb(overridden),
        stable: jsonb(stable),
        canaries: jsonb(canaries),
      })
      .execute();
    return { env, summary, overridden, stable, canaries };
  });

  // Answering only when every page server's copy is out of date makes the next page load show it.
  if (result.summary) await setTimeout(SNAPSHOT_FRESH_MS);
  return result;
}
