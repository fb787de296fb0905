import type { Feature } from '../../core/feature.ts';
import { ownAdvertisementRoutes } from './advertisements/own-advertisements.ts';
import { advertisementReviewRoutes } from './advertisements/review-advertisements.ts';
import { getDashboardRoute } from './dashboard.ts';
import { getListingGatesRoute } from './gates.ts';
import { removeAbandonedUploadsWorker, uploadFileRoute } from './media/uploads.ts';
import { projectRoutes } from './projects/routes.ts';
import { getInterestedUsersRoute } from './properties/interested-users.ts';
import { propertyRoutes } from './properties/routes.ts';
import { expiryWorker } from './review/expiry.ts';
import { reviewRoutes } from './review/routes.ts';

export const listings: Feature = {
  name: 'listings',
  routes: [
    getListingGatesRoute,
    uploadFileRoute,
    ...propertyRoutes,
    ...projectRoutes,
    ...ownAdvertisementRoutes,
    getDashboardRoute,
    getInterestedUsersRoute,
    ...reviewRoutes,
    ...advertisementReviewRoutes,
  ],
  workers: [expiryWorker, removeAbandonedUploadsWorker],
};
