import type { Feature } from '../../core/feature.ts';
import { changeRoleRoute } from '../accounts/members.ts';
import { convertApprovedPrices } from '../listings/review/changes.ts';
import { forgetOldEntriesWorker, listAuditEntriesRoute } from './audit/read-log.ts';
import { createAdminRoute } from './create-admin.ts';
import { getOverviewRoute } from './overview.ts';
import { reportQueueRoutes } from './report-queue.ts';
import { getSetupStepsRoute } from './setup-steps.ts';
import { getWaitingRoute } from './waiting.ts';

export const staff: Feature = {
  name: 'staff',
  routes: [
    getOverviewRoute,
    getWaitingRoute,
    getSetupStepsRoute,
    ...reportQueueRoutes,
    createAdminRoute,
    changeRoleRoute,
    listAuditEntriesRoute,
  ],
  workers: [forgetOldEntriesWorker],
  convertPrices: convertApprovedPrices,
};
