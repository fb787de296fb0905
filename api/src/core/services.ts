import { migrate } from '@terrace/infra/database/migrate';
import type { Infra } from '@terrace/infra/open-infra';
import { createMailer, type Mailer } from '../features/mail/mailer.ts';
import { createImageStore, type ImageStore } from '../features/media/image-store.ts';
import { createSettingsStore, type SettingsStore } from '../features/settings/settings-store.ts';
import { apiMigrations } from '../migrations/migration-set.ts';
import type { Database } from './database.ts';

export interface Services extends Pick<
  Infra,
  'config' | 'log' | 'files' | 'jobs' | 'signals' | 'vault'
> {
  db: Database;
  images: ImageStore;
  mail: Mailer;
  settingsStore: SettingsStore;
}

/** Brings the database up to date and builds what the features share. */
export async function createServices(infra: Infra): Promise<Services> {
  const { config, log, files, jobs, signals, vault, connection } = infra;
  await migrate(connection, apiMigrations);
  const db = connection as unknown as Database;
  return {
    config,
    log,
    files,
    jobs,
    signals,
    vault,
    db,
    images: createImageStore(files),
    mail: createMailer(config, db, jobs),
    settingsStore: createSettingsStore(db, signals),
  };
}
