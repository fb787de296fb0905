import { darken, lighten, SHADOW, WHITE } from '../colour.ts';
import { circle, layers, path, place, rect, repeat } from '../shapes.ts';
import { BRASS, gallery, lamp, legs, plant, rug } from './decor.ts';
import { drawSofa } from './living.ts';
import { drawOutlook, drawShell } from './shell.ts';
import type { Room } from './stage.ts';

function bed({ random, scheme, stage }: Room, x: number): string {
  const cover = random.pick([scheme.main, lighten(scheme.main, 0.45), '#ebe4d6']);
  const headboard = random.pick([
    repeat(8, (flute) =>
      rect(flute * 0.25 - 1, 0.1, 0.25, 1.15, darken(scheme.main, flute % 2 ? 0.1 : 0.18), 1, 0.1),
    ),
    rect(-1, 0.1, 2, 1.05, scheme.wood, 1, 0.08) + rect(-0.92, 0.1, 1.84, 0.97, '#e6d0a6', 1, 0.05),
    path('M-1 .1V.9Q-1 1.3 0 1.3T1 .9V.1z', scheme.accent),
  ]);
  return layers(
    stage.shadow(x, 1.9, 2.1),
    stage.stand([x, 0, 0.06], headboard),
    stage.stand([x, 0, 1.9], legs(1.65, 0.16, darken(scheme.wood, 0.3))),
    stage.box([x - 0.92, 0.13, 0.1], [1.84, 0.15, 1.88], scheme.wood),
    stage.box([x - 0.9, 0.28, 0.1], [1.8, 0.26, 0.8], WHITE),
    stage.stand(
      [x, 0.54, 0.4],
      repeat(
        2,
        (side) =>
          rect(side * 0.82 - 0.79, -0.01, 0.76, 0.37, darken(WHITE, 0.1), 1, 0.1) +
          rect(side * 0.82 - 0.78, 0.03, 0.74, 0.33, WHITE, 1, 0.1) +
          rect(
            side * 0.52 - 0.47,
            -0.02,
            0.42,
            0.27,
            side ? scheme.main : lighten(scheme.accent, 0.25),
            1,
            0.07,
          ),
      ),
    ),
    stage.box(
      [x - 0.93, 0.24, 0.85],
      [1.86, 0.32, 1.15],
      cover,
      repeat(6, (fold) => path(`M${0.18 + fold * 0.3} .26l-.025-.26h.05z`, SHADOW, 0.08)),
    ),
    stage.level([x - 0.93, 0.562, 1.4], 1.86, 0.42, scheme.accent),
  );
}

export function drawBedroom(room: Room): string {
  const { random, scheme, stage } = room;
  const x = random.between(0.45, 0.75);
  const nightstand = (left: number) =>
    layers(
      stage.shadow(left + 0.23, 0.3, 0.5),
      stage.stand([left + 0.23, 0, 0.35], legs(0.38, 0.2, darken(scheme.wood, 0.3))),
      stage.box(
        [left, 0.2, 0],
        [0.46, 0.34, 0.4],
        scheme.wood,
        rect(0, 0.17, 0.46, 0.01, SHADOW, 0.3),
        circle(0.23, 0.26, 0.018, WHITE),
        circle(0.23, 0.09, 0.018, WHITE),
      ),
      stage.stand([left + 0.23, 0.54, 0.2], place([0, 0], 0.85, lamp(0.56))),
    );
  return layers(
    drawShell(room),
    drawOutlook(room, -2.3, random.pick([0.25, 0.8]), 1.25, true),
    stage.stand(
      [x, 1.48, 0],
      random.chance(0.75)
        ? gallery(room)
        : circle(0, 0.42, 0.42, BRASS) + circle(0, 0.42, 0.39, '#d9e5e6'),
    ),
    rug(room, x - 0.1, 0.9, 3, 1.5),
    nightstand(x - 1.52),
    nightstand(x + 1.06),
    stage.stand([-2.3, 0, 0.6], plant(room, 1.4)),
    random.chance(0.65) && drawSofa(room, -1.55, 0.7, 1, scheme.accent),
    bed(room, x),
  );
}
