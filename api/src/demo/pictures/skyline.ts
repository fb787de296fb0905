import { landmark, oldHouse, SHORE, tower } from './buildings/distant.ts';
import { mix, relight, SHADOW, WHITE } from './colour.ts';
import { drawBackdrop } from './outdoors/backdrop.ts';
import { daylightPaints, pickDaylight, type Daylight } from './outdoors/daylight.ts';
import { drawLawn } from './outdoors/grounds.ts';
import { drawShrub, drawTree } from './outdoors/planting.ts';
import { drawSky } from './outdoors/sky.ts';
import { createRandom, type Random } from './random.ts';
import {
  circle,
  gradient,
  layers,
  mirror,
  path,
  picture,
  place,
  rect,
  repeat,
  stroke,
} from './shapes.ts';

function waterfront(random: Random, light: Daylight): string {
  const water = mix('#3b8fab', light.sky[0], 0.55);
  const arches =
    path(`M0 622H1200V712${repeat(6, () => 'h-18c0-84-164-84-164 0h-18')}z`, '#dcc7a4') +
    rect(0, 616, 1200, 9, '#f1e6d0') +
    repeat(
      7,
      (pier) =>
        rect(pier * 200 - 18, 712, 36, 30, SHADOW, 0.14) +
        stroke(`M${pier * 200} 616v-34`, SHADOW, 3) +
        circle(pier * 200, 580, 5, 'rgb(255,240,200)'),
    );
  const boat = (index: number) =>
    place(
      [random.between(150, 450) + index * 550, random.between(680, 740)],
      random.between(0.8, 1.2),
      path('M0-6v-84l42 84zM-5-6v-62l-28 62z', WHITE),
      path('M-38 0h84l-14 13h-58z', '#b5684f'),
      rect(-30, 15, 62, 4, SHADOW, 0.2),
    );
  return layers(
    gradient('water', [mix(water, light.sky[2], 0.5), water]),
    rect(0, SHORE, 1200, 200, 'url(#water)'),
    repeat(22, (column) =>
      repeat(random.integer(3, 8), (row) =>
        rect(
          column * 56 + random.between(-10, 10),
          SHORE + 10 + row * 11,
          54 - row * 4,
          5,
          light.lamps && column % 2 ? '#ffd992' : light.distance,
          0.45 - row * 0.04,
          2,
        ),
      ),
    ),
    repeat(26, () =>
      rect(
        random.between(0, 1200),
        random.between(680, 795),
        random.between(30, 100),
        2,
        light.sky[2],
        0.35,
      ),
    ),
    relight(
      rect(0, SHORE - 4, 1200, 12, '#cfc3ad') + (random.chance(0.45) ? arches : repeat(2, boat)),
      light.tint,
    ),
  );
}

function park(random: Random, light: Daylight): string {
  const species = random.pick(['broadleaf', 'blossom', 'autumn'] as const);
  return relight(
    layers(
      drawLawn(random, SHORE),
      path('M640 600C520 650 760 680 420 800H660C860 680 570 650 662 600z', '#e6dcc8'),
      [90, 260, 930, 1110]
        .map(
          (x, index) =>
            drawTree(
              random,
              species,
              [x + random.between(-40, 40), index % 3 ? 690 : 765],
              index % 3 ? 150 : 250,
            ) + drawShrub(random, [x + 70, index % 3 ? 700 : 780], 34),
        )
        .join(''),
    ),
    light.tint,
  );
}

/** A 1200x800 SVG of an imaginary city, old or modern, seen across water or a park. */
export function drawSkyline(seed: number): string {
  const random = createRandom(seed);
  const light = pickDaylight(random);
  const isModern = random.chance(0.55);
  const centre = random.between(380, 820);
  const nearness = (x: number) => Math.exp(-(((x - centre) / 300) ** 2));
  const city = layers(
    isModern
      ? repeat(14, (index) =>
          tower(
            random,
            light,
            index * 88 - 20,
            120 + random.between(0, 70) + nearness(index * 88) * random.between(110, 250),
          ),
        )
      : repeat(20, (index) =>
          oldHouse(
            random,
            light,
            index * 62 - 30,
            110 + random.between(0, 40) + nearness(index * 62) * 70,
          ),
        ) + landmark(random, centre),
    repeat(19, (index) =>
      !isModern || random.chance(0.6)
        ? oldHouse(random, light, index * 66 - 10, random.between(56, 104))
        : '',
    ),
    repeat(16, () =>
      drawTree(random, 'broadleaf', [random.between(0, 1200), SHORE], random.between(44, 70)),
    ),
  );
  const content = layers(
    drawSky(random, light, SHORE),
    drawBackdrop(
      random,
      light,
      isModern ? 'city' : random.pick(['hills', 'mountains'] as const),
      SHORE - 60,
    ),
    rect(0, SHORE - 60, 1200, 60, light.distance),
    relight(city, light.tint),
    random.chance(0.68) ? waterfront(random, light) : park(random, light),
  );
  return picture(daylightPaints(light) + (random.chance(0.5) ? mirror(content) : content));
}
