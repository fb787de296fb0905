import type { Feature } from '../../core/feature.ts';

export const staff: Feature = { name: 'staff', routes: [] };
