import { CHARCOAL, darken, lighten, SHADOW, WHITE } from '../colour.ts';
import {
  circle,
  ellipse,
  layers,
  path,
  place,
  rect,
  repeat,
  stroke,
  transform,
} from '../shapes.ts';
import type { Room } from './stage.ts';

// Ornaments are flat drawings in metres with y pointing up, ready for `stage.stand`.

export const BRASS = '#c39a52';

export function plant({ random, scheme }: Room, height: number): string {
  const isLeafy = random.chance(0.6);
  const leaf = (index: number) => {
    const green = random.pick(['#4c8262', '#3d6f56', '#6b9c68']);
    const length = random.between(0.4, 0.62) - Math.abs(index - 4) * 0.04;
    const blade = isLeafy
      ? stroke(`M0 0V${length}`, '#3d6f56', 0.01) +
        path(`M0 ${length - 0.12}q-.15 .12 0 .3q.15-.18 0-.3`, green)
      : path(`M0 0q-.08 ${length} 0 ${length + 0.2}q.07-.3 0 ${-length - 0.2}`, green);
    return transform(
      `translate(0 .2) rotate(${(index - 4) * (isLeafy ? 9 : 6) + random.between(-4, 4)})`,
      blade,
    );
  };
  return place(
    [0, 0],
    height,
    repeat(9, leaf),
    path('M-.09 0h.18l.035 .24h-.25z', random.pick([WHITE, '#c07d58', scheme.accent])),
    path('M.03 0h.06l.035 .24h-.08z', SHADOW, 0.13),
  );
}

export function artwork(
  { random, scheme }: Room,
  width: number,
  design = random.integer(0, 3),
): string {
  const motifs = [
    circle(0.65, 0.85, 0.15, scheme.accent) +
      path('M.1 .1V.5Q.35 .8 .6 .45T.9 .4V.1z', scheme.main) +
      path('M.1 .1V.25Q.5 .15 .9 .45V.1z', darken(scheme.main, 0.3)),
    path('M.2 .2v.5a.3 .3 0 0 0 .6 0V.2z', scheme.accent) +
      path('M.36 .2v.42a.14 .14 0 0 0 .28 0V.2z', WHITE),
    circle(0.42, 0.76, 0.23, scheme.main) + circle(0.58, 0.46, 0.23, scheme.accent, 0.85),
    stroke('M.5 .2V.9', CHARCOAL, 0.015) +
      repeat(5, (leaf) =>
        ellipse(
          leaf % 2 ? 0.63 : 0.37,
          0.4 + leaf * 0.13,
          0.13,
          0.06,
          leaf % 2 ? scheme.accent : scheme.main,
        ),
      ),
  ];
  const motif = motifs[design % motifs.length] ?? '';
  return place(
    [-width / 2, 0],
    width,
    rect(0.02, -0.03, 1, 1.2, SHADOW, 0.13),
    rect(0, 0, 1, 1.2, scheme.wood),
    rect(0.035, 0.035, 0.93, 1.13, WHITE),
    motif,
  );
}

export function gallery(room: Room): string {
  const count = room.random.integer(1, 3);
  const firstDesign = room.random.integer(0, 3);
  const width = 0.92 - count * 0.14;
  return repeat(count, (index) =>
    place(
      [(index - (count - 1) / 2) * (width + 0.12), 0],
      1,
      artwork(room, width, firstDesign + index),
    ),
  );
}

export function books({ random, scheme }: Room, count: number): string {
  return repeat(count, (index) =>
    rect(
      index * 0.052,
      0,
      0.047,
      random.between(0.17, 0.27),
      random.pick([scheme.main, scheme.accent, WHITE, CHARCOAL, BRASS]),
    ),
  );
}

export function vessels({ random, scheme }: Room, count: number): string {
  const forms = [
    'M-.04 0q-.07 .1 .02 .17v.07h.04v-.07q.09-.07 .02-.17z',
    'M-.04 0q-.05 .03-.05 .08h.18q0-.05-.05-.08z',
    'M-.05 0v.16h.1V0z',
  ];
  return repeat(count, (index) =>
    place(
      [index * 0.18, 0],
      1,
      path(random.pick(forms), random.pick([WHITE, scheme.accent, scheme.main])),
    ),
  );
}

export function lamp(height: number): string {
  return (
    circle(0, height - 0.1, 0.6, 'url(#glow)', 0.7) +
    stroke(`M-.08 .01h.16M0 .01V${height - 0.2}`, BRASS, 0.025) +
    path(`M-.18 ${height - 0.25}h.36l-.06 .25h-.24z`, '#fff1cf')
  );
}

/** Hangs down from the origin. */
export function pendant(drop: number, colour: string): string {
  return (
    rect(-0.006, -drop, 0.012, drop, CHARCOAL) +
    rect(-0.05, -0.02, 0.1, 0.02, CHARCOAL) +
    place(
      [0, -drop - 0.18],
      1,
      circle(0, -0.08, 0.5, 'url(#glow)', 0.6),
      circle(0, 0, 0.05, '#fff6dc'),
      path('M-.2 0a.2 .19 0 0 0 .4 0z', colour),
    )
  );
}

export const legs = (width: number, height: number, colour: string) =>
  stroke(`M${-width / 2} 0l.04 ${height}M${width / 2} 0l-.04 ${height}`, colour, 0.04);

export function rug(
  { random, scheme, stage }: Room,
  x: number,
  z: number,
  width: number,
  depth: number,
): string {
  const colour = random.pick(['#efe7d8', lighten(scheme.accent, 0.45), lighten(scheme.main, 0.5)]);
  const band = (inset: number, fill: string) =>
    stage.level([x - width / 2 + inset, 0, z + inset], width - inset * 2, depth - inset * 2, fill);
  return band(0, colour) + band(0.12, darken(colour, 0.14)) + band(0.18, colour);
}

export function bookcase(room: Room, x: number, width: number): string {
  const { random, scheme, stage } = room;
  const shelf = (row: number) =>
    place(
      [0.04, 0.08 + row * 0.41],
      1,
      rect(0, 0, width - 0.08, 0.37, darken(scheme.wood, 0.3)),
      place([row % 2 ? 0.02 : 0.3, 0], 1, books(room, (width - 0.42) / 0.052)),
      place(
        [row % 2 ? width - 0.24 : 0.15, 0],
        1,
        random.chance(0.4) ? plant(room, 0.34) : vessels(room, 1),
      ),
    );
  return layers(
    stage.shadow(x + width / 2, 0.3, width),
    stage.box([x, 0, 0], [width, 2.14, 0.32], scheme.wood, repeat(5, shelf)),
  );
}
