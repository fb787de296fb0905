import { join } from 'node:path';
import type { Config } from './config.ts';
import { lockDataFolder } from './data-folder.ts';
import { type Connection, openDatabase } from './database/open-database.ts';
import { type FileStore, folderStore } from './file-store.ts';
import { type Jobs, startJobs } from './jobs.ts';
import { createLogger, type Logger } from './logger.ts';

export interface Infra {
  config: Config;
  log: Logger;
  connection: Connection;
  files: FileStore;
  jobs: Jobs;
  close(): Promise<void>;
}

export async function openInfra(
  config: Config,
  log = createLogger(config.logLevel),
): Promise<Infra> {
  const closers: (() => Promise<void>)[] = [];
  async function close() {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    closers.push(await lockDataFolder(config.dataFolder));
    const connection = await openDatabase(config, log);
    closers.push(() => connection.destroy());
    const jobs = await startJobs(connection, log);
    closers.push(() => jobs.stop());
    const files = folderStore(join(config.dataFolder, 'files'));
    return { config, log, connection, files, jobs, close };
  } catch (error) {
    await close();
    throw error;
  }
}
