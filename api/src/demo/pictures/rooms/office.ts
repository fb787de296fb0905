import { CHARCOAL, darken, lighten, WHITE } from '../colour.ts';
import { circle, layers, path, place, rect, repeat, stroke } from '../shapes.ts';
import { artwork, bookcase, books, BRASS, legs, pendant, plant, rug } from './decor.ts';
import { drawOutlook, drawShell } from './shell.ts';
import type { Room } from './stage.ts';

function workplace(room: Room, x: number): string {
  const { random, scheme, stage } = room;
  const chart = repeat(5, (bar) =>
    rect(
      bar * 0.085 - 0.2,
      0.17,
      0.055,
      random.between(0.06, 0.22),
      bar % 2 ? scheme.accent : scheme.main,
    ),
  );
  const chair = random.pick([scheme.main, scheme.accent]);
  return layers(
    stage.shadow(x, 1.1, 1.7),
    repeat(2, (end) => stage.stand([x, 0, 0.55 + end * 0.6], legs(1.5, 0.72, CHARCOAL))),
    stage.box([x - 0.85, 0.7, 0.5], [1.7, 0.05, 0.7], scheme.wood),
    stage.stand(
      [x, 0.75, 0.75],
      stroke('M-.1 0h.2M0 0v.14', '#aab2b8', 0.03),
      rect(-0.3, 0.11, 0.6, 0.37, CHARCOAL, 1, 0.02),
      rect(-0.28, 0.13, 0.56, 0.33, lighten(scheme.wall, 0.7)),
      chart,
      circle(-0.5, 0.3, 0.35, 'url(#glow)', 0.7),
      stroke('M-.76 0h.14M-.69 0l-.06 .28l.2 .16', BRASS, 0.02),
      path('M-.62 .36q.06 .18 .2 .06z', CHARCOAL),
      place([0.58, 0], 1, books(room, 4)),
      rect(0.4, 0, 0.07, 0.09, WHITE, 1, 0.015),
    ),
    stage.shadow(x + 0.2, 1.6, 0.6),
    stage.stand(
      [x + random.between(0.05, 0.3), 0, 1.6],
      stroke('M-.26 .04L0 .12L.26 .04M0 .03V.6', CHARCOAL, 0.04),
      repeat(3, (wheel) => circle(wheel * 0.26 - 0.26, 0.02, 0.03, CHARCOAL)),
      rect(-0.26, 0.4, 0.52, 0.09, darken(chair, 0.2), 1, 0.04),
      rect(-0.23, 0.53, 0.46, 0.38, chair, 1, 0.1),
    ),
  );
}

export function drawOffice(room: Room): string {
  const { random, scheme, stage } = room;
  const isShared = random.chance(0.45);
  const furniture = isShared
    ? drawOutlook(room, -2.3, 0.45, 3.3, false) +
      stage.stand([1.85, 1.35, 0], artwork(room, 0.7)) +
      stage.stand([2.3, 0, 0.45], plant(room, 1.5)) +
      workplace(room, -1.2) +
      workplace(room, 0.9)
    : drawOutlook(room, -2.1, 0.85, 1.7, random.chance(0.5)) +
      rug(room, -0.5, 0.7, 3, 1.5) +
      stage.stand([0.45, 1.4, 0], artwork(room, 0.55)) +
      bookcase(room, 1.05, 1.4) +
      stage.stand([0.55, 0, 0.45], plant(room, 1.15)) +
      workplace(room, -1);
  const shade = random.pick([CHARCOAL, scheme.accent]);
  return layers(
    drawShell(room),
    furniture,
    repeat(isShared ? 2 : 1, (index) =>
      stage.stand([index * 2 - 1.1, 2.8, 1], pendant(0.4, shade)),
    ),
  );
}
