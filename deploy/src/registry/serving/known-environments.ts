import type { Logger } from '@terrace/infra/logger';
import { SNAPSHOT_FRESH_MS } from '../registry.ts';
import type { Environment } from '../tables.ts';
import type { RegistryReader } from './registry-reader.ts';

/** Reads the environments a few times a second at most, and carries on without the registry. */
export function knownEnvironments(
  reader: RegistryReader,
  log: Logger,
): () => Promise<Environment[]> {
  let known: Environment[] | undefined;
  /** When the read of those began: a change that it missed is answered no sooner than that. */
  let knownSince = 0;
  let isDown = false;
  let latest: { startedAt: number; isOver: boolean; done: Promise<void> } | undefined;

  function markDown(error: unknown) {
    if (!isDown)
      log.warn({ err: error }, 'the registry does not answer; serving the last known release');
    isDown = true;
  }

  function startReading() {
    const previous = latest;
    const reading = { startedAt: performance.now(), isOver: false, done: Promise.resolve() };
    reading.done = (async () => {
      // One at a time, so that a slow answer cannot overwrite a newer one.
      await previous?.done;
      try {
        known = await reader.environments();
        knownSince = reading.startedAt;
        isDown = false;
      } catch (error) {
        known ??= await reader.lastKnownEnvironments?.();
        if (!known) throw error;
        markDown(error);
      } finally {
        reading.isOver = true;
      }
    })();
    return reading;
  }

  function patiently(done: Promise<void>) {
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        markDown(new Error('It is too slow.'));
        resolve();
      }, reader.patienceMs);
      done.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  return async () => {
    const now = performance.now();
    const age = now - (latest?.startedAt ?? 0);
    // The next read starts halfway, so that a busy site does not stop for it.
    const isDue = latest?.isOver
      ? age >= SNAPSHOT_FRESH_MS / 2
      : age >= SNAPSHOT_FRESH_MS && !isDown;
    if (!latest || isDue) latest = startReading();

    const isStale = now - knownSince >= SNAPSHOT_FRESH_MS;
    if (!known) await latest.done;
    // While it is down nobody waits. Each read that is tried meanwhile finds out whether it is back.
    else if (isStale && !latest.isOver && !isDown) await patiently(latest.done);
    return known ?? [];
  };
}

const serving = (environments: Environment[], host: string) =>
  environments.find(({ hosts }) => hosts.includes(host));

/** By host name; `*` takes the rest. */
export function environmentFor(environments: Environment[], hostname: string): Environment {
  const environment =
    serving(environments, hostname.toLowerCase()) ??
    serving(environments, '*') ??
    environments.find(({ name }) => name === 'production');
  if (!environment) throw new Error(`No environment serves ${hostname}.`);
  return environment;
}
