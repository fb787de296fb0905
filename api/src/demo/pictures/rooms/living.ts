import { CHARCOAL, darken, lighten, WHITE } from '../colour.ts';
import { circle, ellipse, layers, path, place, rect, repeat, transform } from '../shapes.ts';
import {
  bookcase,
  books,
  BRASS,
  gallery,
  lamp,
  legs,
  pendant,
  plant,
  rug,
  vessels,
} from './decor.ts';
import { drawOutlook, drawShell } from './shell.ts';
import type { Room } from './stage.ts';

export function drawSofa(
  { stage, scheme }: Room,
  x: number,
  z: number,
  seats: number,
  colour: string,
): string {
  const width = seats * 0.66;
  const left = -width / 2;
  const cushion = (centre: number, tilt: number, fill: string) =>
    transform(
      `translate(${centre} .64) rotate(${tilt})`,
      rect(-0.18, -0.17, 0.36, 0.34, fill, 1, 0.07),
    );
  return layers(
    stage.shadow(x, z + 0.5, width + 0.5),
    stage.stand(
      [x, 0, z + 0.3],
      rect(left - 0.1, 0.15, width + 0.2, 0.68, darken(colour, 0.2), 1, 0.1),
      repeat(seats, (seat) => rect(left + seat * 0.66 + 0.01, 0.42, 0.64, 0.5, colour, 1, 0.09)),
    ),
    stage.stand(
      [x, 0, z + 0.5],
      cushion(left + 0.3, 10, seats > 1 ? scheme.accent : WHITE),
      seats > 1
        ? cushion(-left - 0.28, -9, WHITE) + cushion(-left - 0.55, 6, lighten(scheme.accent, 0.4))
        : '',
    ),
    stage.stand(
      [x, 0, z + 0.7],
      legs(width + 0.15, 0.18, darken(scheme.wood, 0.3)),
      rect(left, 0.15, width, 0.2, darken(colour, 0.14)),
      repeat(seats, (seat) =>
        rect(left + seat * 0.66 + 0.005, 0.32, 0.65, 0.2, lighten(colour, 0.16), 1, 0.06),
      ),
      rect(left - 0.17, 0.14, 0.18, 0.54, darken(colour, 0.06), 1, 0.07),
      rect(-left - 0.01, 0.14, 0.18, 0.54, darken(colour, 0.06), 1, 0.07),
    ),
  );
}

function fireplace(room: Room, x: number): string {
  return room.stage.box(
    [x, 0, 0],
    [1.3, 1.1, 0.25],
    WHITE,
    path('M.27 0v.5a.38 .3 0 0 0 .76 0V0z', CHARCOAL),
    circle(0.65, 0.28, 0.42, 'url(#glow)', 0.6),
    path('M.5 .1q-.08 .16 .06 .28l.03-.08q0 .16 .1 .26q.02-.16 .1-.24q.06-.12 0-.22z', '#f2a548'),
    rect(0.42, 0.04, 0.46, 0.07, '#8a6446', 1, 0.03),
    rect(-0.07, 1.06, 1.44, 0.06, room.scheme.wood),
    circle(0.65, 1.75, 0.4, BRASS),
    circle(0.65, 1.75, 0.375, '#d9e5e6'),
    place([0.1, 1.12], 1, vessels(room, 2)),
  );
}

export function drawLivingRoom(room: Room): string {
  const { random, scheme, stage } = room;
  const layout = random.pick(['gallery', 'hearth', 'library'] as const);
  const sofaX = layout === 'gallery' ? 0.8 : -0.9;
  return layers(
    drawShell(room),
    layout === 'gallery'
      ? drawOutlook(room, -2.25, 0.25, 1.5, true) + stage.stand([0.9, 1.25, 0], gallery(room))
      : drawOutlook(room, -2.2, random.pick([0.25, 0.7]), 2.6, true),
    rug(room, sofaX * 0.4, 0.8, 3.4, 1.6),
    layout === 'hearth' && fireplace(room, 1.05),
    layout === 'library' && bookcase(room, 1, 1.4),
    stage.stand([sofaX * (layout === 'gallery' ? 2.85 : 2.55), 0, 0.5], lamp(1.6)),
    stage.stand([layout === 'gallery' ? -0.7 : 0.6, 0, 0.45], plant(room, 1.5)),
    drawSofa(room, sofaX, 0.3, 3, scheme.main),
    layout !== 'hearth' && drawSofa(room, sofaX > 0 ? -1.55 : 1.55, 0.9, 1, scheme.accent),
    stage.shadow(sofaX * 0.6, 1.8, 1),
    stage.stand(
      [sofaX * 0.6, 0, 1.8],
      legs(0.8, 0.33, darken(scheme.wood, 0.25)),
      ellipse(0, 0.33, 0.56, 0.09, darken(scheme.wood, 0.15)),
      ellipse(0, 0.36, 0.56, 0.09, lighten(scheme.wood, 0.15)),
      place([0.2, 0.35], 1, plant(room, 0.3)),
      transform('translate(-.1 .33) rotate(90) scale(.6 1)', books(room, 2)),
    ),
    stage.stand([0, 2.8, 1.2], pendant(0.3, random.pick([BRASS, CHARCOAL, scheme.accent]))),
  );
}
