import type { Feature } from '../../core/feature.ts';

export const payments: Feature = { name: 'payments', routes: [] };
