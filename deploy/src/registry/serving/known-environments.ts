import type { Logger } from '@terrace/infra/logger';
import { SNAPSHOT_FRESH_MS } from '../registry.ts';
import type { Environment } from '../tables.ts';
import type { RegistryReader } from './registry-reader.ts';

/** Reads the environments at most a few times a second, and carries on without the registry. */
export function knownEnvironments(
  reader: RegistryReader,
  log: Logger,
): () => Promise<Environment[]> {
  let known: Environment[] | undefined;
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
    // Counted from when a read began: a change that it missed is answered no sooner than that.
    const isStale = !latest || performance.now() - latest.startedAt >= SNAPSHOT_FRESH_MS;
    if (!latest || (isStale && (latest.isOver || !isDown))) latest = startReading();

    if (!known) await latest.done;
    // While it is down nobody waits. Each read that is tried meanwhile finds out whether it is back.
    else if (!latest.isOver && !isDown) await patiently(latest.done);
    return known ?? [];
  };
}

/** By host name; `*` takes the rest. */
export function environmentFor(environments: Environment[], hostname: string): Environment {
  const named = (host: string) => environments.find(({ hosts }) => hosts.includes(host));
  const environment =
    named(hostname.toLowerCase()) ??
    named('*') ??
    environments.find(({ name }) => name === 'production');
  if (!environment) throw new Error(`No environment serves ${hostname}.`);
  return environment;
}
