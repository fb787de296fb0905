import { darken, lighten, SHADOW, WHITE } from '../colour.ts';
import type { Position, Scene, Size } from '../outdoors/view.ts';
import { layers, polygon, rect } from '../shapes.ts';
import { slope } from './roof-parts.ts';

export const ROOF_COLOURS = ['#4b5666', '#b3603f', '#5b504d', '#96503f', '#425a5e'];

const EAVES = 0.4;

/** A roof whose gable faces the street. `gable` decorates that triangle. */
export function frontGableRoof(
  scene: Scene,
  [x, y, z]: Position,
  [width, rise, depth]: Size,
  colour: string,
  wall: string,
  gable = '',
  trim = WHITE,
): string {
  const { view } = scene;
  const [left, middle, right] = [x - EAVES, x + width / 2, x + width + EAVES];
  const [near, far] = [z - EAVES, z + depth + EAVES];
  const [low, high] = [y - (EAVES * rise * 2) / width, y + rise];
  return layers(
    view.face(
      [
        [left, low, near],
        [middle, high, near],
        [middle, high, z],
        [x, y, z],
        [x, low, z],
      ],
      darken(wall, 0.45),
    ),
    view.face(
      [
        [left, low, near],
        [middle, high, near],
        [middle, high, far],
        [x, y, z],
      ],
      darken(colour, 0.2),
    ),
    view.front(
      [x, y, z],
      polygon(
        [
          [0, -0.03],
          [width, -0.03],
          [width / 2, rise],
        ],
        wall,
      ),
      gable,
      polygon(
        [
          [0, 0],
          [width / 2, rise],
          [width, 0],
          [width - 0.5, 0],
          [width / 2, rise - 0.5],
          [0.5, 0],
        ],
        SHADOW,
        0.18,
      ),
    ),
    slope(
      scene,
      [
        [right, low, near],
        [right, low, far],
        [middle, high, far],
        [middle, high, near],
      ],
      colour,
    ),
    view.edge(
      [
        [left, low, near],
        [middle, high, near],
        [right, low, near],
        [right, low, far],
      ],
      trim,
      0.18,
    ),
  );
}

/** A roof whose ridge runs along the street. */
export function sideGableRoof(
  scene: Scene,
  [x, y, z]: Position,
  [width, rise, depth]: Size,
  colour: string,
  wall: string,
): string {
  const { view } = scene;
  const [left, right, ridge] = [x - 0.2, x + width + 0.2, z + depth / 2];
  const near = z - EAVES;
  return layers(
    view.side(
      [x + width, y, z],
      polygon(
        [
          [0, -0.03],
          [depth, -0.03],
          [depth / 2, rise],
        ],
        darken(wall, 0.3),
      ),
    ),
    slope(
      scene,
      [
        [left, y - 0.1, near],
        [right, y - 0.1, near],
        [right, y + rise, ridge],
        [left, y + rise, ridge],
      ],
      colour,
    ),
    view.edge(
      [
        [left, y - 0.1, near],
        [right, y - 0.1, near],
        [right, y + rise, ridge],
        [right, y - 0.1, z + depth + EAVES],
      ],
      WHITE,
      0.15,
    ),
  );
}

/** Slopes on every side; a small `inset` makes it a mansard. */
export function hippedRoof(
  scene: Scene,
  [x, y, z]: Position,
  [width, rise, depth]: Size,
  colour: string,
  inset = Math.min(width, depth) / 2,
): string {
  const [left, right, near, far] = [x - EAVES, x + width + EAVES, z - EAVES, z + depth + EAVES];
  const top = y + rise;
  const [innerLeft, innerRight, innerNear, innerFar] = [
    x + inset,
    x + width - inset,
    z + inset,
    z + depth - inset,
  ];
  return layers(
    scene.view.floor(
      [innerLeft, top, innerNear],
      rect(0, 0, width - inset * 2, depth - inset * 2, lighten(colour, 0.2)),
    ),
    slope(
      scene,
      [
        [right, y, near],
        [right, y, far],
        [innerRight, top, innerFar],
        [innerRight, top, innerNear],
      ],
      darken(colour, 0.28),
    ),
    slope(
      scene,
      [
        [left, y, near],
        [right, y, near],
        [innerRight, top, innerNear],
        [innerLeft, top, innerNear],
      ],
      colour,
    ),
    scene.view.edge(
      [
        [left, y, near],
        [right, y, near],
        [right, y, far],
      ],
      WHITE,
      0.15,
    ),
  );
}

export function flatRoof(
  { view }: Scene,
  [x, y, z]: Position,
  width: number,
  depth: number,
  colour: string,
  overhang = EAVES,
): string {
  return (
    view.block(
      [x - overhang, y, z - overhang],
      [width + overhang * 2, 0.32, depth + overhang * 2],
      colour,
    ) + view.floor([x, y + 0.32, z], rect(0, 0, width, depth, SHADOW, 0.16))
  );
}
