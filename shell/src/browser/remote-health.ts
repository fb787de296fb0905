import type { LiveRemote } from '@terrace/contracts/core/release';
import { type FailureStage, HEALTH_PATH } from '@terrace/contracts/rules/releases';
import { createContext } from 'react';
import type { PageData } from '../page-data.ts';

export type RemoteHealth = ReturnType<typeof createRemoteHealth>;

export const HealthContext = createContext<RemoteHealth | undefined>(undefined);

/** Knows which versions have failed in this page, what to use instead, and tells the registry. */
export function createRemoteHealth({ fallbacks, onTrial, isDevelopment }: PageData) {
  const failed = new Set<LiveRemote>();
  const reported = new Set<string>();

  function report({ name, version }: LiveRemote, outcome: 'ok' | FailureStage) {
    const body = JSON.stringify({ name, version, outcome });
    // Being offline says nothing about a version.
    if (isDevelopment || !navigator.onLine || reported.has(body)) return;
    reported.add(body);
    const headers = { 'content-type': 'application/json' };
    fetch(HEALTH_PATH, { method: 'POST', headers, body, keepalive: true }).catch(() =>
      reported.delete(body),
    );
  }

  return {
    /** A remote and its fallback, in the order to try them. One that has failed before goes last. */
    candidates(remote: LiveRemote, isAble: (version: LiveRemote) => boolean): LiveRemote[] {
      const fallback = fallbacks.find(({ name }) => name === remote.name);
      if (!fallback || !isAble(fallback)) return [remote];
      return failed.has(remote) && !failed.has(fallback) ? [fallback, remote] : [remote, fallback];
    },
    failed(remote: LiveRemote, stage: FailureStage, error: unknown) {
      console.error(`${remote.name}@${remote.version} failed to ${stage}.`, error);
      if (stage !== 'render') failed.add(remote);
      report(remote, stage);
    },
    worked(remote: LiveRemote) {
      failed.delete(remote);
      if (onTrial.includes(remote.name)) report(remote, 'ok');
    },
  };
}
