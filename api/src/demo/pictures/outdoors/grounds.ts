import { darken, lighten, SHADOW, WHITE } from '../colour.ts';
import type { Random } from '../random.ts';
import { ellipse, gradient, layers, rect, repeat, stroke } from '../shapes.ts';
import { drawShrub, drawTree, type Species } from './planting.ts';
import { drawCar, drawRoad, drawStreetLamp, drawWalker } from './street.ts';
import type { Building, Scene } from './view.ts';

/** The grass from the horizon down, in picture coordinates. */
export function drawLawn(random: Random, horizon: number): string {
  const grass = random.pick(['#8db46c', '#9ab86e', '#7fab70', '#a8b773']);
  return layers(
    gradient('lawn', [lighten(grass, 0.28), grass, darken(grass, 0.14)]),
    rect(0, horizon, 1200, 800 - horizon, 'url(#lawn)'),
    repeat(7, () =>
      ellipse(
        random.between(0, 1200),
        random.between(horizon + 30, 800),
        random.between(90, 240),
        random.between(5, 13),
        lighten(grass, 0.4),
        0.2,
      ),
    ),
    repeat(30, () =>
      stroke(
        `M${random.between(0, 1200)} ${random.between(horizon + 90, 800)}l-4-8m7 8v-11m3 11l5-8`,
        darken(grass, 0.25),
        1.6,
        0.5,
      ),
    ),
  );
}

function shadow({ view }: Scene, { size: [width, height, depth] }: Building): string {
  const reach = height * 0.4;
  return view.face(
    [
      [0, 0, 0],
      [0.3, 0, -0.8],
      [width + reach, 0, -0.8],
      [width + reach, 0, depth],
      [width, 0, depth],
    ],
    SHADOW,
    0.15,
  );
}

export function inGarden(scene: Scene, building: Building, species: Species): string {
  const { random, view } = scene;
  const {
    size: [width, , depth],
    entrance,
  } = building;
  const tree = (x: number, z: number, height: number) =>
    drawTree(
      random,
      species,
      view.at([x + random.between(-0.8, 0.8), 0, z]),
      height * random.between(0.85, 1.15),
    );
  const shrub = (x: number, z: number, height: number) =>
    drawShrub(random, view.at([x, 0, z]), height * random.between(0.75, 1.2));
  const boundary = random.pick(['open', 'picket', 'hedge'] as const);
  const run = (x: number, length: number) =>
    boundary === 'hedge'
      ? repeat(length / 1.1, (index) => shrub(x + 0.6 + index * 1.1, -8, 0.75))
      : view.front(
          [x, 0, -8],
          rect(0, 0.25, length, 0.07, WHITE),
          rect(0, 0.62, length, 0.07, WHITE),
          repeat(length / 0.26, (index) => rect(index * 0.26, 0, 0.12, 0.9, WHITE, 1, 0.05)),
        );
  return layers(
    entrance !== undefined &&
      view.floor(
        [entrance - 0.75, 0, 0],
        repeat(30, (step) => rect(0, -step * 1.3, 1.5, 1.1, '#e6dcc8', 1, 0.15)),
      ),
    shadow(scene, building),
    tree(-5.5, 6, 7.5),
    tree(width - 3, depth + 6, 7.5),
    random.chance(0.6) && tree(-2.5, 8, 9),
    building.markup,
    tree(width + 3.6, depth - 1, 6.5),
    shrub(-1.2, -0.5, 1.4),
    shrub(0.8, -1.1, 0.9),
    shrub(width + 1.6, 2, 1.2),
    entrance !== undefined && shrub(entrance + 2.3, -1.1, 0.8),
    random.chance(0.6) && tree(-3.5, -3, 5.5),
    entrance !== undefined &&
      boundary !== 'open' &&
      run(entrance - 15, 14) + run(entrance + 1.1, 3.6),
    shrub(width + 8, -9, 1.5),
    shrub(width + 7, -11, 1),
    shrub(-0.5, -14, 1.3),
  );
}

export function onStreet(scene: Scene, building: Building, species: Species): string {
  const { random, view } = scene;
  const [width, height, depth] = building.size;
  const treeHeight = Math.min(9, height * 0.6);
  const tree = (x: number, z: number, scale = 1) =>
    drawTree(random, species, view.at([x, 0, z]), treeHeight * scale * random.between(0.85, 1.15));
  return layers(
    view.floor([-1.5, 0, -4], rect(0, 0, width + 3, depth + 5, '#ddd5c6')),
    drawRoad(scene, -5),
    shadow(scene, building),
    repeat(4, (index) => tree(-22 + index * 5.5, random.between(2, 9), 1.15)),
    building.markup,
    repeat(4, (index) => tree(width + 4.5 + index * 5.5, random.between(3, 10), 1.1)),
    repeat(
      5,
      (index) =>
        drawShrub(random, view.at([width + 2 + index * 3.2, 0, -1]), 1.2) +
        drawShrub(random, view.at([-2 - index * 3.2, 0, -1]), 1.2),
    ),
    repeat(random.integer(2, 5), () => drawWalker(scene, [random.between(0, width + 4), 0, -3])),
    tree(-0.5, -4.2, 0.8),
    drawStreetLamp(scene, [width * 0.36, 0, -4.5]),
    drawStreetLamp(scene, [width + 3, 0, -4.5]),
    drawCar(scene, [random.between(0, width * 0.4), 0, -8]),
    random.chance(0.6) && drawCar(scene, [width * random.between(0.8, 1.1), 0, -12.5]),
    repeat(26, (index) =>
      random.chance(0.55)
        ? drawShrub(
            random,
            view.at([index * 3 - 16, 0, random.between(-25, -22)]),
            random.between(0.8, 1.4),
          )
        : '',
    ),
  );
}
