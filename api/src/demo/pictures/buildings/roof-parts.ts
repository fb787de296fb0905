import { darken } from '../colour.ts';
import type { Position, Scene } from '../outdoors/view.ts';
import { layers, repeat } from '../shapes.ts';

/** One plane of tiles, given as its eaves (left, right) and then its ridge (right, left). */
export function slope(
  { view }: Scene,
  [a, b, c, d]: [Position, Position, Position, Position],
  colour: string,
): string {
  const along = (from: Position, to: Position, share: number): Position => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
  return (
    view.face([a, b, c, d], colour) +
    repeat(8, (row) =>
      view.edge([along(a, d, row / 8), along(b, c, row / 8)], darken(colour, 0.3), 0.04, 0.5),
    )
  );
}

export function chimney({ view }: Scene, [x, y, z]: Position, colour: string): string {
  return layers(
    view.block([x, y, z], [0.8, 1.5, 0.7], colour),
    view.block([x - 0.08, y + 1.5, z - 0.08], [0.96, 0.14, 0.86], '#ddd5c6'),
    view.block([x + 0.25, y + 1.64, z + 0.2], [0.28, 0.35, 0.28], '#b9704e'),
  );
}
