import type { Feature } from '../../core/feature.ts';

export const savedSearches: Feature = { name: 'saved-searches', routes: [] };
