// What the release registry answers, for the terrace command and the console.

export const REGISTRY_PATH = '/_terrace/registry';

export interface Sample {
  visitors: number;
  failed: number;
}

/** How many visitors a version has lately failed for, by the stage at which it failed. */
type Errors = Record<string, number>;

export interface RemoteStatus {
  name: string;
  version: string;
  rollbackTarget: string | null;
  errors: Errors;
  canary: {
    version: string;
    percent: number;
    errors: Errors;
    samples: { canary: Sample; stable: Sample };
  } | null;
}

export interface EnvironmentStatus {
  env: string;
  hosts: string[];
  openMixes: boolean;
  remotes: RemoteStatus[];
  /** Where what is live does not fit together. */
  problems: string[];
}

export interface HistoryLine {
  id: number;
  env: string;
  at: string;
  actor: string;
  action: string;
  summary: string;
  /** What the gate objected to, if it was forced. */
  overridden: string[];
}

export interface PublishedVersion {
  name: string;
  version: string;
}
