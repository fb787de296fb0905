import type { Feature } from '../../core/feature.ts';

export const imports: Feature = { name: 'imports', routes: [] };
