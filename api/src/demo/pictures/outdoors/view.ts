import { darken, lighten, SHADOW } from '../colour.ts';
import type { Random } from '../random.ts';
import { layers, line, polygon, rect, transform, type Point } from '../shapes.ts';
import type { Daylight } from './daylight.ts';

/** Metres: x runs along the street, y up and z away from the street. */
export type Position = readonly [x: number, y: number, z: number];
export type Size = readonly [width: number, height: number, depth: number];
/** Decorates a wall in its own flat coordinates, with y pointing up. */
export type Facade = (width: number, height: number, isFront: boolean) => string;
export type View = ReturnType<typeof createView>;

export interface Scene {
  random: Random;
  light: Daylight;
  view: View;
}

export interface Building {
  markup: string;
  /** Used to frame the picture; the front left corner stands on the origin. */
  size: Size;
  /** Where along the front the garden path arrives. */
  entrance?: number;
}

const PITCH = 0.17;

/**
 * A parallel projection from the front right and slightly above. Only fronts, right sides and tops
 * show, so painting from back to front, left to right and bottom to top needs no depth sorting.
 */
export function createView(angle: number) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const at = ([x, y, z]: Position): Point => [x * cos + z * sin, PITCH * (x * sin - z * cos) - y];
  const plane =
    (axes: number[]) =>
    (origin: Position, ...content: string[]) =>
      transform(`matrix(${[...axes, ...at(origin)].join(' ')})`, ...content);
  const front = plane([cos, PITCH * sin, 0, -1]);
  const side = plane([sin, -PITCH * cos, 0, -1]);
  const floor = plane([cos, PITCH * sin, sin, -PITCH * cos]);
  return {
    at,
    front,
    side,
    floor,
    face: (corners: Position[], fill: string, opacity = 1) =>
      polygon(corners.map(at), fill, opacity),
    edge: (corners: Position[], colour: string, width: number, opacity = 1) =>
      line(corners.map(at), colour, width, opacity),
    block(
      [x, y, z]: Position,
      [width, height, depth]: Size,
      colour: string,
      facade?: Facade,
    ): string {
      return layers(
        side(
          [x + width, y, z],
          rect(-0.03, 0, depth + 0.03, height, colour),
          facade?.(depth, height, false) ?? '',
          rect(0, 0, depth, height, SHADOW, 0.26),
        ),
        floor(
          [x, y + height, z],
          rect(0, 0, width, depth, height > 2 ? darken(colour, 0.12) : lighten(colour, 0.15)),
        ),
        front([x, y, z], rect(0, 0, width, height, colour), facade?.(width, height, true) ?? ''),
      );
    },
  };
}
