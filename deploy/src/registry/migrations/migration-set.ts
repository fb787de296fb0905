import type { MigrationSet } from '@terrace/infra/database/migrate';

export const registryMigrations: MigrationSet = {
  owner: 'registry',
  folder: new URL('.', import.meta.url),
};
