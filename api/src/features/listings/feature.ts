import type { Feature } from '../../core/feature.ts';
import { getListingGatesRoute } from './gates.ts';
import { removeAbandonedUploadsWorker, uploadFileRoute } from './media/uploads.ts';
import { propertyRoutes } from './properties/routes.ts';
import { expiryWorker } from './review/expiry.ts';
import { reviewRoutes } from './review/routes.ts';

export const listings: Feature = {
  name: 'listings',
  routes: [getListingGatesRoute, uploadFileRoute, ...propertyRoutes, ...reviewRoutes],
  workers: [expiryWorker, removeAbandonedUploadsWorker],
};
