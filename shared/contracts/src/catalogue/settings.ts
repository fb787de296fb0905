import { z } from 'zod';
import { AREA_UNITS, DISTANCE_UNITS } from '../rules/units.ts';

/** The catalogue team's part of the site's settings. They are public. */
export const catalogueSettings = z.object({
  distance_option: z.enum(DISTANCE_UNITS),
  area_unit: z.enum(AREA_UNITS),
});
