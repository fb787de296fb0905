import { CHARCOAL, darken, WHITE } from '../colour.ts';
import { drawShrub, drawTree } from '../outdoors/planting.ts';
import type { Building, Scene } from '../outdoors/view.ts';
import { circle, layers, path, rect, repeat } from '../shapes.ts';
import { DOOR_COLOURS } from './facade.ts';

const WIDTH = 15;
const DEPTH = 16;

export function drawPlot(scene: Scene): Building {
  const { random, view } = scene;
  const field = random.pick(['#c3cf7e', '#dcc67f', '#b2cd84', '#cdb283']);
  const timber = random.pick([WHITE, '#a07d58']);
  const accent = random.pick(DOOR_COLOURS);
  const flower = random.pick([WHITE, '#dd6a4f', '#a78fd0']);
  const fence = (length: number) =>
    rect(0, 0.4, length, 0.09, timber) +
    rect(0, 0.8, length, 0.09, timber) +
    repeat(length / 2 + 1, (post) => rect(post * 2 - 0.07, 0, 0.14, 1.1, timber));
  // The outline of a house that could stand here says "building land" without any words.
  const outline = layers(
    view.face(
      [
        [4, 0, 4],
        [10, 0, 4],
        [10, 0, 11],
        [10, 3.4, 11],
        [7, 5.8, 11],
        [7, 5.8, 4],
        [4, 3.4, 4],
      ],
      WHITE,
      0.42,
    ),
    view.edge(
      [
        [10, 0, 4],
        [4, 0, 4],
        [4, 3.4, 4],
        [7, 5.8, 4],
        [10, 3.4, 4],
        [10, 0, 4],
        [10, 0, 11],
        [10, 3.4, 11],
        [7, 5.8, 11],
        [7, 5.8, 4],
      ],
      WHITE,
      0.08,
    ),
    view.edge(
      [
        [10, 3.4, 4],
        [10, 3.4, 11],
      ],
      WHITE,
      0.08,
    ),
    view.edge(
      [
        [6.4, 0, 4],
        [6.4, 2.1, 4],
        [7.6, 2.1, 4],
        [7.6, 0, 4],
      ],
      WHITE,
      0.06,
    ),
  );
  const markup = layers(
    view.floor(
      [0, 0, -4],
      rect(0, 0, WIDTH + 1, DEPTH + 4, field),
      repeat(8, (strip) => rect(strip * 2, 0, 1, DEPTH + 4, darken(field, 0.06))),
    ),
    view.floor([6.6, 0, -44], rect(0, 0, 2.8, 41, '#dccba6')),
    view.front([0, 0, DEPTH], fence(WIDTH + 1)),
    view.side([0, 0, -4], fence(DEPTH + 4)),
    repeat(3, () =>
      drawShrub(random, view.at([random.between(1, 14), 0, DEPTH - 1]), random.between(0.8, 1.4)),
    ),
    random.chance(0.5)
      ? outline
      : drawTree(
          random,
          random.pick(['broadleaf', 'autumn']),
          view.at([random.between(3, 11), 0, 10]),
          7,
        ),
    repeat(70, () =>
      circle(...view.at([random.between(0.5, WIDTH), 0.1, random.between(-3.5, 3)]), 0.055, flower),
    ),
    view.side([WIDTH + 1, 0, -4], fence(DEPTH + 4)),
    view.front([0, 0, -4], fence(6)),
    view.front([10, 0, -4], fence(6)),
    view.front(
      [random.pick([3, 12]), 0, -5.5],
      rect(0, 0, 0.14, 3, CHARCOAL),
      rect(-0.2, 2.75, 2.1, 0.1, CHARCOAL),
      rect(0.3, 1.45, 1.5, 1.25, accent, 1, 0.08),
      path('M.7 1.7v.4h-.14l.49 .42l.49-.42h-.14v-.4z', WHITE),
    ),
  );
  return { markup, size: [WIDTH + 1, 7, DEPTH - 5] };
}
