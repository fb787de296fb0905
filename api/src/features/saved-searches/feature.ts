import type { Feature } from '../../core/feature.ts';
import { convertPrices } from './convert-prices.ts';
import { searchRoutes } from './own-searches.ts';
import { alertWorkers } from './workers.ts';

export const savedSearches: Feature = {
  name: 'saved-searches',
  routes: searchRoutes,
  workers: alertWorkers,
  convertPrices,
};
