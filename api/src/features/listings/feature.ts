import type { Feature } from '../../core/feature.ts';

export const listings: Feature = { name: 'listings', routes: [] };
