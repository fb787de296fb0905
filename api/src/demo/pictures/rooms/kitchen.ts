import { CHARCOAL, darken, lighten, SHADOW, WHITE } from '../colour.ts';
import { circle, layers, path, place, rect, repeat, stroke } from '../shapes.ts';
import { BRASS, legs, pendant, plant, vessels } from './decor.ts';
import { drawOutlook, drawShell } from './shell.ts';
import type { Room } from './stage.ts';

const doors = (count: number, height: number, handleY: number) =>
  repeat(
    count,
    (door) =>
      rect(door * 0.6, 0, 0.01, height, SHADOW, 0.3) +
      rect(door * 0.6 + 0.06, 0.07, 0.49, height - 0.14, SHADOW, 0.07) +
      rect(door * 0.6 + 0.22, handleY, 0.16, 0.02, BRASS),
  );

const fruitBowl = () =>
  circle(-0.07, 0.1, 0.05, '#e59a3c') +
  circle(0.07, 0.1, 0.05, '#a9b955') +
  circle(0, 0.13, 0.05, '#d9653f') +
  path('M-.07 0q-.09 .02-.1 .09h.34q-.01-.07-.1-.09z', CHARCOAL);

function island({ scheme, stage }: Room, x: number, colour: string): string {
  return layers(
    stage.shadow(x + 0.95, 1.9, 2.2),
    stage.box(
      [x, 0, 1.3],
      [1.9, 0.86, 0.6],
      colour,
      repeat(24, (slat) => rect(slat * 0.08, 0, 0.012, 0.86, SHADOW, 0.16)),
      rect(0, 0.76, 1.9, 0.1, SHADOW, 0.15),
    ),
    stage.box([x - 0.06, 0.86, 1.25], [2.02, 0.05, 0.75], WHITE),
    stage.stand([x + 0.6, 0.91, 1.6], fruitBowl()),
    repeat(3, (stool) =>
      stage.stand(
        [x + 0.35 + stool * 0.6, 0, 2.15],
        legs(0.3, 0.6, CHARCOAL),
        rect(-0.14, 0.22, 0.28, 0.02, CHARCOAL),
        rect(-0.18, 0.58, 0.36, 0.08, scheme.accent, 1, 0.04),
      ),
    ),
  );
}

function diningTable({ scheme, stage }: Room, x: number): string {
  const chair =
    legs(0.36, 0.45, CHARCOAL) +
    stroke('M-.14 .45v.3M.14 .45v.3', CHARCOAL, 0.025) +
    rect(-0.21, 0.42, 0.42, 0.06, scheme.accent, 1, 0.03) +
    rect(-0.2, 0.62, 0.4, 0.22, scheme.accent, 1, 0.07);
  return layers(
    stage.shadow(x + 0.95, 1.9, 2),
    repeat(2, (end) =>
      stage.stand([x + 0.95, 0, 1.35 + end * 0.6], legs(1.7, 0.7, darken(scheme.wood, 0.2))),
    ),
    stage.box([x, 0.69, 1.25], [1.9, 0.05, 0.8], scheme.wood),
    stage.stand([x + 0.95, 0.74, 1.6], fruitBowl()),
    repeat(2, (seat) => stage.stand([x + 0.5 + seat * 0.9, 0, 2.15], chair)),
  );
}

export function drawKitchen(room: Room): string {
  const { random, scheme, stage } = room;
  const units = random.pick([scheme.main, scheme.main, '#ebe4d6']);
  const tile = random.pick([WHITE, lighten(scheme.accent, 0.6), lighten(scheme.main, 0.6)]);
  const shade = random.pick([BRASS, CHARCOAL, scheme.accent]);
  const tableX = random.between(-1.7, -0.2);
  const shelves = repeat(2, (row) =>
    stage.stand(
      [0.8, 1.62 + row * 0.4, 0.1],
      rect(0, 0, 0.95, 0.04, scheme.wood),
      place([0.12, 0.04], 1, vessels(room, 5)),
    ),
  );
  const oven =
    rect(2.4, 0.03, 0.6, 0.75, '#c5c9cb') +
    rect(2.46, 0.12, 0.48, 0.42, CHARCOAL, 1, 0.02) +
    repeat(4, (knob) => circle(2.52 + knob * 0.12, 0.68, 0.022, CHARCOAL));
  return layers(
    drawShell(room, random.chance(0.3)),
    stage.stand(
      [-2.7, 0.9, 0],
      rect(0, 0, 4.5, 0.6, darken(tile, 0.1)),
      repeat(6, (row) => repeat(18, (column) => rect(column * 0.25, row * 0.1, 0.24, 0.092, tile))),
    ),
    drawOutlook(room, -2.3, 1.1, 1.5, false),
    stage.stand(
      [0, 1.7, 0.2],
      path('M-.45 0v.08l.3 .25V1.1h.3V.33l.3-.25V0z', random.pick([CHARCOAL, BRASS, '#c5c9cb'])),
    ),
    random.chance(0.5)
      ? shelves
      : stage.box([0.6, 1.55, 0], [1.2, 0.8, 0.35], units, doors(2, 0.8, 0.1)),
    stage.box([-2.7, 0, 0], [5.4, 0.1, 0.54], darken(units, 0.5)),
    stage.box([-2.7, 0.1, 0], [4.5, 0.78, 0.6], units, doors(7, 0.78, 0.66), oven),
    stage.box([-2.7, 0.88, 0], [4.5, 0.04, 0.62], random.pick([WHITE, scheme.wood])),
    stage.level([-1.9, 0.92, 0.15], 0.7, 0.36, '#9aa3a8'),
    stage.level([-0.3, 0.92, 0.1], 0.6, 0.45, CHARCOAL),
    stage.stand(
      [0, 0.92, 0.25],
      stroke('M-1.55 0v.28a.08 .08 0 0 0 .16 0', BRASS, 0.025),
      rect(-0.2, 0, 0.26, 0.14, scheme.accent, 1, 0.03),
      rect(-0.22, 0.14, 0.3, 0.02, CHARCOAL),
      place([-2.4, 0], 1, plant(room, 0.5)),
      rect(1.2, 0, 0.22, 0.32, scheme.wood, 1, 0.05),
      place([0.8, 0], 1, vessels(room, 2)),
    ),
    stage.box(
      [1.8, 0.1, 0],
      [0.9, 2.25, 0.62],
      units,
      rect(0.05, 0, 0.8, 1.85, '#dde0df', 1, 0.03),
      rect(0.05, 0.68, 0.8, 0.012, CHARCOAL),
      stroke('M.14 .85v.4M.14 .35v.22', '#8d939a', 0.025),
    ),
    random.chance(0.55)
      ? island(room, tableX, random.pick([scheme.main, scheme.wood]))
      : diningTable(room, tableX),
    repeat(2, (index) => stage.stand([tableX + 0.45 + index, 2.8, 1.6], pendant(0.55, shade))),
  );
}
