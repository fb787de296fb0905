import { CHARCOAL, darken, lighten, SHADOW, WHITE } from '../colour.ts';
import { circle, ellipse, layers, path, place, rect, repeat, stroke } from '../shapes.ts';
import { BRASS, pendant, plant, rug, vessels } from './decor.ts';
import { drawOutlook, drawShell } from './shell.ts';
import type { Room } from './stage.ts';

function bath({ random, scheme, stage }: Room, metal: string): string {
  return (
    stage.shadow(-1.2, 1, 1.7) +
    stage.stand(
      [-1.2, 0, 1],
      stroke('M-1 0V.85a.11 .11 0 0 0 .22 0', metal, 0.03),
      path(
        'M-.88 .6Q-.85 0-.5 0H.5Q.85 0 .88 .6z',
        random.pick([WHITE, WHITE, darken(scheme.main, 0.2)]),
      ),
      path('M.6 .6Q.6 .08 .2 0H.5Q.85 0 .88 .6z', SHADOW, 0.1),
      ellipse(0, 0.6, 0.91, 0.09, '#ffffff'),
      ellipse(0, 0.6, 0.82, 0.055, '#bcdde0'),
      rect(0.2, 0.22, 0.3, 0.35, scheme.accent, 1, 0.02),
      rect(0.2, 0.27, 0.3, 0.025, WHITE),
    )
  );
}

function shower({ stage }: Room, metal: string): string {
  return layers(
    stage.box([-2.7, 0, 0], [1.2, 0.05, 0.9], WHITE),
    stage.stand(
      [-2.3, 0, 0.1],
      stroke('M0 1.05V2.1q0 .08 .08 .08h.2v-.08M.14 2.08h.28M-.1 1.05h.2', metal, 0.03),
    ),
    stage.stand(
      [-2.7, 0.05, 0.9],
      rect(0, 0, 1.2, 2.2, '#d5ecee', 0.35),
      path('M.1 .6l1 1v.3l-1-1z', WHITE, 0.3),
      stroke('M0 0V2.2H1.2V0M1.08 .95v.25', metal, 0.025),
    ),
  );
}

export function drawBathroom(room: Room): string {
  const { random, scheme, stage } = room;
  const metal = random.pick([BRASS, CHARCOAL]);
  const tile = lighten(random.pick([scheme.main, scheme.accent]), random.between(0.25, 0.6));
  const [tileWidth, tileHeight] = random.pick([
    [0.3, 0.14],
    [0.15, 0.35],
    [0.27, 0.28],
  ] as const);
  const tiledHeight = random.pick([1.4, 2.8]);
  const hasBath = random.chance(0.7);
  const mirror = random.pick([
    circle(0, 1.7, 0.37, metal) + circle(0, 1.7, 0.35, '#dfebec'),
    rect(-0.3, 1.25, 0.6, 0.95, metal, 1, 0.3) + rect(-0.28, 1.27, 0.56, 0.91, '#dfebec', 1, 0.28),
  ]);
  return layers(
    drawShell(room, true),
    stage.stand(
      [-2.7, 0, 0],
      rect(0, 0, 5.4, tiledHeight, lighten(tile, 0.55)),
      repeat(Math.round(tiledHeight / tileHeight), (row) =>
        repeat(Math.round(5.4 / tileWidth), (column) =>
          rect(
            column * tileWidth,
            row * tileHeight,
            tileWidth - 0.012,
            tileHeight - 0.012,
            darken(tile, random.between(0, 0.07)),
          ),
        ),
      ),
    ),
    hasBath ? drawOutlook(room, -2.1, 0.95, 1.7, false) : drawOutlook(room, -1.15, 1.2, 0.9, false),
    rug(room, 1.1, 1, 1.5, 0.8),
    stage.shadow(1.4, 0.3, 1.8),
    stage.box(
      [0.5, 0.3, 0],
      [1.8, 0.48, 0.5],
      scheme.wood,
      rect(0.895, 0, 0.01, 0.48, SHADOW, 0.3),
      stroke('M.3 .36h.3M1.2 .36h.3', metal, 0.02),
    ),
    stage.box([0.48, 0.78, 0], [1.84, 0.04, 0.52], WHITE),
    repeat(
      2,
      (index) =>
        stage.stand(
          [0.95 + index * 0.9, 0, 0.02],
          mirror,
          stroke('M-.14 1.65l.2 .22M-.06 1.6l.22 .24', WHITE, 0.025),
          stroke('M0 .82v.25a.05 .05 0 0 0 .1 0', metal, 0.022),
        ) +
        stage.stand(
          [0.95 + index * 0.9, 0.82, 0.3],
          path('M-.25 .12Q-.23 0-.12 0H.12Q.23 0 .25 .12z', darken(WHITE, 0.06)),
          ellipse(0, 0.12, 0.25, 0.025, '#ffffff'),
        ),
    ),
    stage.stand([1.4, 0.82, 0.25], place([0, 0], 0.8, vessels(room, 1))),
    stage.stand([0.05, 0, 0.45], plant(room, 1.2)),
    hasBath
      ? bath(room, metal) + stage.stand([-1.2, 2.8, 1], pendant(0.3, metal))
      : shower(room, metal) +
          stage.stand(
            [-1.1, 0.4, 0.05],
            stroke('M0 .55h.75', metal, 0.025),
            rect(0.06, 0, 0.28, 0.58, scheme.accent, 1, 0.02),
            rect(0.4, 0.1, 0.28, 0.48, WHITE, 1, 0.02),
          ),
  );
}
