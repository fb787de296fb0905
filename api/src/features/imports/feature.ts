import { type Feature, handleJob } from '../../core/feature.ts';
import { exportPropertiesRoute } from './exporting/export-properties.ts';
import { feedRoutes, syncFeedsWorker } from './feeds/feeds.ts';
import { trustedOriginsOf } from './fetching/download.ts';
import { operatorImportRoutes } from './operator-imports.ts';
import { ownImportRoutes } from './own-imports.ts';
import { removeOldImportsWorker, resumeImports } from './running/finish.ts';
import { importPhotos } from './running/import-photos.ts';
import { importJob, photosJob } from './running/jobs.ts';
import { runImport } from './running/run-import.ts';

export const imports: Feature = {
  name: 'imports',
  routes: [...operatorImportRoutes, ...ownImportRoutes, ...feedRoutes, exportPropertiesRoute],
  // An import can queue its photos at once, so their queue has to exist first.
  workers: [
    handleJob(photosJob, importPhotos),
    handleJob(importJob, runImport),
    resumeImports,
    syncFeedsWorker,
    removeOldImportsWorker,
  ],
  checkConfig: trustedOriginsOf,
};
