import type { LiveRemote } from '@terrace/contracts/core/release';

export type FailureStage = 'load' | 'mount' | 'render';

export function reportFailure({ name, version }: LiveRemote, stage: FailureStage, error: unknown) {
  console.error(`${name}@${version} failed to ${stage}.`, error);
}
