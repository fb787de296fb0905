import type { Job } from '@terrace/infra/jobs';

export interface ImportTask {
  importId: number;
}

export const importJob: Job<ImportTask> = { name: 'run-import', timeoutSeconds: 3600 };

/** Apart from the rows, and a few listings at a time, so that slow hosts hold up no other import. */
export const photosJob: Job<ImportTask> = { name: 'import-photos', timeoutSeconds: 3600 };
