import { type Feature, handleJob } from '../../core/feature.ts';
import { getImportRoute } from './report.ts';
import { importJob, resumeImports, runImport } from './run-import.ts';
import { startImportRoute } from './start-import.ts';

export const imports: Feature = {
  name: 'imports',
  routes: [startImportRoute, getImportRoute],
  workers: [handleJob(importJob, runImport), resumeImports],
};
