import { CHARCOAL } from '../colour.ts';
import type { Building, Scene } from '../outdoors/view.ts';
import { layers, rect, repeat, stroke } from '../shapes.ts';
import { balconyBlock, BLOCK_COLOURS } from './apartment.ts';

function crane({ view, random }: Scene, x: number, height: number): string {
  const paint = random.pick(['#e6ad3c', '#d46a45']);
  return view.front(
    [x, 0, 18],
    stroke(
      `M0 0V${height}l.6 3l.6-3V0M0 0${repeat(height / 2.4, () => 'l1.2 1.2l-1.2 1.2')}`,
      paint,
      0.17,
    ),
    stroke(`M7 ${height}H-19l1 1H1M-19 ${height}${repeat(10, () => 'l1 1l1-1')}`, paint, 0.17),
    stroke(`M-13 ${height + 1}L.6 ${height + 3}L6.5 ${height}M-12 ${height}v-3`, CHARCOAL, 0.07),
    rect(4.5, height - 1.2, 2.4, 1.4, '#8d939a'),
    rect(-1.3, height - 1.6, 1.6, 1.5, paint),
    rect(-14, height - 3.4, 4, 0.4, '#a8483a'),
  );
}

export function drawDevelopment(scene: Scene): Building {
  const { random } = scene;
  const tallest = random.integer(6, 9);
  const walls = [random.pick(BLOCK_COLOURS), random.pick(BLOCK_COLOURS), '#f1e9da'];
  const count = random.integer(2, 3);
  const bays = count === 2 ? 4 : 3;
  const tower = random.integer(0, count - 1);
  const spacing = bays * 4 + 4;
  const isUnderWay = random.chance(0.6);
  const markup = layers(
    isUnderWay && crane(scene, spacing * (count - 1) + 2, tallest * 3 + 6),
    repeat(count, (index) =>
      balconyBlock(
        scene,
        index * spacing,
        index === tower ? 3 : 0,
        bays,
        index === tower ? tallest : random.integer(3, tallest - 2),
        walls[index] ?? '#f1e9da',
      ),
    ),
  );
  return { markup, size: [count * spacing - 4, tallest * 3 + (isUnderWay ? 11 : 5), 13] };
}
