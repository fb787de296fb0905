import type { catalogueSettings } from '@terrace/contracts/catalogue/settings';
import type { z } from 'zod';

export const catalogueDefaults: z.output<typeof catalogueSettings> = {
  distance_option: 'km',
  area_unit: 'ft2',
  map_tile_url: '',
  map_attribution: '',
};
