import { CHARCOAL, darken, WHITE } from '../colour.ts';
import type { Building, Scene } from '../outdoors/view.ts';
import { circle, layers, path, rect, repeat, stroke } from '../shapes.ts';
import { DOOR_COLOURS, drawBalcony, drawCladding, drawDoor, drawWindow } from './facade.ts';
import { chimney } from './roof-parts.ts';
import { frontGableRoof, sideGableRoof } from './roofs.ts';

const TIMBERS = ['#b17a4b', '#8d5d3f', '#a4473a', '#c79a68'];
const ROOFS = ['#3f4c56', '#4d6355', '#5b4a45'];

function aFrame(scene: Scene, timber: string, roof: string): Building {
  const { view, light } = scene;
  const glazing =
    path('M1 .15H7L4 5.9z', light.lamps ? 'url(#lit)' : 'url(#glass)') +
    path('M2 .15h.9L4.7 4.5l-.4 .8z', WHITE, 0.16) +
    stroke('M3.1 .15V4.2M4.9 .15V4.2', timber, 0.13) +
    stroke('M2.1 2.5H5.9', timber, 0.26);
  const markup = layers(
    view.block([-1, 0, -2.5], [10, 0.45, 10], '#b99a76'),
    view.block([2.8, 0, -3.3], [2.4, 0.22, 0.8], '#b99a76'),
    chimney(scene, [4, 6.9, 5], '#8d8a86'),
    frontGableRoof(scene, [0.2, 1.1, 0], [7.6, 7, 7], roof, timber, '', darken(timber, 0.1)),
    view.front([0, 0.45, 0], path('M-.1 0H8.1L7.7 .7H.3z', timber), glazing),
  );
  return { markup, size: [8, 8.8, 7], entrance: 4 };
}

function logCabin(scene: Scene, timber: string, roof: string): Building {
  const { view, random } = scene;
  const isChalet = random.chance(0.5);
  const height = isChalet ? 5.2 : 3;
  const window = (x: number, y: number) =>
    drawWindow(scene, x, y, 1.4, 1.25, { frame: WHITE, transom: true });
  const markup = layers(
    view.block([0, 0, 0], [8.5, height, 6.5], timber, (width, _, isFront) =>
      layers(
        drawCladding(scene, 'boards', width, height),
        rect(0, 0, width, 0.45, '#9c958c'),
        window(1, 1),
        window(width - 2.4, 1),
        isFront && drawDoor(scene, 4.25, random.pick(DOOR_COLOURS)),
        isFront && isChalet && drawWindow(scene, 2.5, 3.1, 3.5, 1.7, { frame: CHARCOAL, panes: 4 }),
      ),
    ),
    chimney(scene, [isChalet ? 4.3 : 6, height + 1.9, 3.6], '#9c958c'),
    isChalet
      ? frontGableRoof(
          scene,
          [0, height, 0],
          [8.5, 2.4, 6.5],
          roof,
          timber,
          '',
          darken(timber, 0.35),
        )
      : sideGableRoof(scene, [0, height, 0], [8.5, 2.6, 6.5], roof, timber),
    isChalet && drawBalcony(scene, [0.8, 3, 0], 6.9, 'iron', darken(timber, 0.2)),
    view.front(
      [9, 0, 0],
      repeat(3, (row) =>
        repeat(
          4 - row,
          (log) =>
            circle(log * 0.36 + row * 0.18, 0.18 + row * 0.3, 0.19, '#6a5243') +
            circle(log * 0.36 + row * 0.18, 0.18 + row * 0.3, 0.13, '#e0bf8f'),
        ),
      ),
    ),
  );
  return { markup, size: [8.5, Math.max(height + 3.8, 7.6), 6.5], entrance: 4.25 };
}

export function drawCabin(scene: Scene): Building {
  const { random } = scene;
  return (random.chance(0.35) ? aFrame : logCabin)(scene, random.pick(TIMBERS), random.pick(ROOFS));
}
