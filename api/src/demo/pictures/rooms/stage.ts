import { darken, lighten } from '../colour.ts';
import type { Position, Size } from '../outdoors/view.ts';
import type { Random } from '../random.ts';
import { ellipse, layers, polygon, rect, transform, type Point } from '../shapes.ts';

export interface Scheme {
  wall: string;
  main: string;
  accent: string;
  wood: string;
}

export interface Room {
  random: Random;
  scheme: Scheme;
  stage: Stage;
}

export type Stage = ReturnType<typeof createStage>;

export const CEILING = 2.8;
export const HALF_WIDTH = 2.7;
const EYE_HEIGHT = 1.5;
const EYE_DISTANCE = 6.5;

/** One-point perspective in metres: x from the middle of the back wall, y up, z towards the eye. */
export function createStage(random: Random) {
  const eyeX = random.between(-0.8, 0.8);
  const wallScale = random.between(182, 204);
  const scaleAt = (z: number) => (wallScale * EYE_DISTANCE) / (EYE_DISTANCE - z);
  const at = ([x, y, z]: Position): Point => [
    600 + eyeX * wallScale + (x - eyeX) * scaleAt(z),
    305 + (EYE_HEIGHT - y) * scaleAt(z),
  ];
  const face = (corners: Position[], fill: string, opacity = 1) =>
    polygon(corners.map(at), fill, opacity);
  /** Stands a flat drawing, with y pointing up, at a spot in the room. */
  const stand = (spot: Position, ...content: string[]) =>
    transform(
      `translate(${at(spot).join(' ')}) scale(${scaleAt(spot[2])} ${-scaleAt(spot[2])})`,
      ...content,
    );
  const level = ([x, y, z]: Position, width: number, depth: number, fill: string, opacity = 1) =>
    face(
      [
        [x, y, z],
        [x + width, y, z],
        [x + width, y, z + depth],
        [x, y, z + depth],
      ],
      fill,
      opacity,
    );
  return {
    at,
    face,
    stand,
    level,
    shadow: (x: number, z: number, width: number) =>
      stand([x, 0, z], ellipse(0, 0, width * 0.72, 0.17, 'url(#shade)', 0.4)),
    box(
      [x, y, z]: Position,
      [width, height, depth]: Size,
      colour: string,
      ...front: string[]
    ): string {
      const sideX = eyeX < x ? x : x + width;
      const showsSide = eyeX < x || eyeX > x + width;
      return layers(
        showsSide &&
          face(
            [
              [sideX, y, z],
              [sideX, y + height, z],
              [sideX, y + height, z + depth],
              [sideX, y, z + depth],
            ],
            darken(colour, 0.2),
          ),
        y + height < EYE_HEIGHT && level([x, y + height, z], width, depth, lighten(colour, 0.22)),
        stand([x, y, z + depth], rect(0, 0, width, height, colour), ...front),
      );
    },
  };
}
