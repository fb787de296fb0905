import type { Feature } from '../../core/feature.ts';

export const catalogue: Feature = { name: 'catalogue', routes: [] };
