import type { Feature } from '../../core/feature.ts';

export const notifications: Feature = { name: 'notifications', routes: [] };
