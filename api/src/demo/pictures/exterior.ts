import { drawApartments } from './buildings/apartment.ts';
import { drawCabin } from './buildings/cabin.ts';
import { drawCommercial } from './buildings/commercial.ts';
import { drawDevelopment } from './buildings/development.ts';
import { drawHouse } from './buildings/house.ts';
import { drawPlot } from './buildings/plot.ts';
import { drawTownhouses } from './buildings/townhouse.ts';
import { drawVilla } from './buildings/villa.ts';
import { relight } from './colour.ts';
import { drawBackdrop, type Setting } from './outdoors/backdrop.ts';
import { daylightPaints, pickDaylight } from './outdoors/daylight.ts';
import { drawLawn, inGarden, onStreet } from './outdoors/grounds.ts';
import type { Species } from './outdoors/planting.ts';
import { drawSky } from './outdoors/sky.ts';
import { createView, type Building, type Scene } from './outdoors/view.ts';
import { createRandom } from './random.ts';
import { layers, mirror, picture, place } from './shapes.ts';

type ExteriorKind =
  'house' | 'villa' | 'apartment' | 'townhouse' | 'cabin' | 'commercial' | 'plot' | 'development';

interface Subject {
  draw: (scene: Scene) => Building;
  isUrban: boolean;
  settings: readonly Setting[];
  trees: readonly Species[];
}

const TEMPERATE: readonly Species[] = ['broadleaf', 'broadleaf', 'blossom', 'autumn'];
const URBAN = {
  isUrban: true,
  settings: ['city', 'city', 'city', 'coast', 'hills'],
  trees: TEMPERATE,
} as const;
const RURAL = {
  isUrban: false,
  settings: ['hills', 'hills', 'woods', 'mountains', 'coast'],
  trees: TEMPERATE,
} as const;

const SUBJECTS: Record<ExteriorKind, Subject> = {
  house: { ...RURAL, draw: drawHouse },
  plot: { ...RURAL, draw: drawPlot },
  villa: {
    ...RURAL,
    draw: drawVilla,
    settings: ['coast', 'coast', 'hills'],
    trees: ['palm', 'cypress'],
  },
  cabin: {
    ...RURAL,
    draw: drawCabin,
    settings: ['mountains', 'mountains', 'woods', 'coast'],
    trees: ['fir'],
  },
  apartment: { ...URBAN, draw: drawApartments },
  townhouse: { ...URBAN, draw: drawTownhouses },
  commercial: { ...URBAN, draw: drawCommercial },
  development: { ...URBAN, draw: drawDevelopment },
};

/** A 1200x800 SVG whose subject survives a centred 4:3 or 16:9 crop. */
export function drawExterior(kind: ExteriorKind, seed: number): string {
  // Without the offset, every kind would share its weather and angle with the others of that seed.
  const random = createRandom(seed + Object.keys(SUBJECTS).indexOf(kind) * 1_000_003);
  const { draw, isUrban, settings, trees } = SUBJECTS[kind];
  const light = pickDaylight(random);
  const view = createView(random.between(0.24, 0.6));
  const scene = { random, light, view };
  const building = draw(scene);

  const [width, height, depth] = building.size;
  const [span] = view.at([width, 0, depth]);
  const scale = Math.min(860 / span, (isUrban ? 545 : 480) / height) * random.between(0.88, 1);
  const [centreX, centreY] = view.at([width / 2, 0, depth / 2]);
  const x = 600 + random.between(-60, 60) - centreX * scale;
  const y = (isUrban ? 660 : 610) - centreY * scale;
  // The horizon has to clear the furthest tree, or that tree would stand in the sky.
  const horizon = y + view.at([isUrban ? -18 : -3, 0, depth + 5])[1] * scale - 8;

  const grounds = (isUrban ? onStreet : inGarden)(scene, building, random.pick(trees));
  const content = layers(
    drawSky(random, light, horizon),
    drawBackdrop(random, light, random.pick(settings), horizon),
    relight(drawLawn(random, horizon) + place([x, y], scale, grounds), light.tint),
  );
  return picture(daylightPaints(light) + (random.chance(0.5) ? mirror(content) : content));
}
