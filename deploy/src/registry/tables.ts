import type { RemoteManifest } from '@terrace/contracts/core/manifest';
import type { FailureStage, Mix } from '@terrace/contracts/rules/releases';
import type { Generated, Kysely, Selectable } from 'kysely';
import type { Platform } from './gate/platform.ts';

export interface Canary {
  version: string;
  percent: number;
  /** How many visitors must have seen it before it is judged. */
  minVisitors: number;
  /** Names this run of it, so that trying a version again starts from no reports. */
  trial: string;
}

export interface EnvironmentState {
  stable: Mix;
  /** Each remote's earlier stable versions, the latest first: where a rollback leads. */
  previous: Record<string, string[]>;
  canaries: Record<string, Canary>;
}

export type Action =
  'release' | 'rollback' | 'promote' | 'remove' | 'canary' | 'withdraw' | 'upgrade';

export interface RegistryTables {
  remote_versions: {
    name: string;
    version: string;
    manifest: RemoteManifest;
    digest: string;
    /** Null once it has been pruned. */
    storage_key: string | null;
    published_by: string;
    published_at: Generated<Date>;
  };
  environments: {
    name: string;
    /** `*` takes every host that no other environment names. */
    hosts: Generated<string[]>;
    open_mixes: Generated<boolean>;
    /** Signs mix links and visitors' cookies. */
    secret: Generated<string>;
    platform: Platform | null;
    state: Generated<EnvironmentState>;
  };
  release_history: {
    id: Generated<number>;
    env: string;
    at: Generated<Date>;
    actor: string;
    action: Action;
    summary: string;
    overridden: string[];
    stable: Mix;
    canaries: Record<string, Canary>;
  };
  publisher_tokens: {
    id: Generated<number>;
    name: string;
    token_hash: string;
    remotes: string[];
    environments: string[];
    created_at: Generated<Date>;
    revoked_at: Date | null;
  };
  signed_mixes: {
    id: Generated<number>;
    env: string;
    versions: Mix;
    signed_by: string;
    expires_at: Date;
  };
  health_reports: {
    env: string;
    name: string;
    version: string;
    trial: string;
    client: string;
    visitor: string;
    outcome: 'ok' | FailureStage;
    at: Generated<Date>;
  };
}

export type RegistryDatabase = Kysely<RegistryTables>;
export type Environment = Selectable<RegistryTables['environments']>;
export type HistoryEntry = Selectable<RegistryTables['release_history']>;
export type HealthReport = Omit<Selectable<RegistryTables['health_reports']>, 'at'>;
