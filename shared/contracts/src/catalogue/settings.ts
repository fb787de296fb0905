import { z } from 'zod';
import { text } from '../core/fields.ts';
import { AREA_UNITS, DISTANCE_UNITS } from '../rules/units.ts';

const TILE_URL = /^https?:\/\/(\{s\}\.)?[\w.-]+(:\d+)?\/([^{}\s]|\{([xyzr]|-y)\})+$/;
const isTileUrl = (url: string) =>
  TILE_URL.test(url) && ['{z}', '{x}', 'y}'].every((part) => url.includes(part));

/** The catalogue team's part of the site's settings. They are public. */
export const catalogueSettings = z.object({
  distance_option: z.enum(DISTANCE_UNITS),
  area_unit: z.enum(AREA_UNITS),
  /** With `""`, maps show the outlines of countries. */
  map_tile_url: text(500).refine(
    (url) => url === '' || isTileUrl(url),
    'Use an address such as https://tiles.example/{z}/{x}/{y}.png.',
  ),
  /** The credit that the tiles' provider asks for, as plain text. */
  map_attribution: text(200),
});
