import type { MigrationSet } from '@terrace/infra/database/migrate';

export const apiMigrations: MigrationSet = { owner: 'api', folder: new URL('.', import.meta.url) };
