import { CHARCOAL, SHADOW, WHITE } from '../colour.ts';
import type { Building, Facade, Scene } from '../outdoors/view.ts';
import { layers, path, rect, repeat, stroke } from '../shapes.ts';
import {
  DOOR_COLOURS,
  drawBalcony,
  drawCladding,
  drawWindow,
  eachBay,
  glassWall,
} from './facade.ts';
import { flatRoof, hippedRoof } from './roofs.ts';

function poolTerrace({ random, view, light }: Scene): string {
  const water = light.lamps > 0.6 ? 'rgb(72,178,205)' : '#58bfd0';
  const lounger = (x: number, z: number) =>
    view.front(
      [x, 0, z],
      stroke('M.3 0V.3M1.6 0V.3', '#9a7c5c', 0.07),
      stroke('M0 .35H1.3L1.85 .8', WHITE, 0.16),
    );
  return layers(
    view.floor(
      [0, 0, 0],
      rect(-1.5, -11, 20, 19, '#ece1cc'),
      rect(0.6, -9.8, 12.3, 7.6, WHITE),
      rect(0.9, -9.4, 11.7, 6.8, water),
      rect(0.9, -3.5, 11.7, 0.9, '#1f7f9f', 0.5),
      repeat(14, () =>
        rect(
          random.between(1.2, 10.5),
          random.between(-9, -4),
          random.between(0.6, 1.8),
          0.18,
          WHITE,
          0.5,
        ),
      ),
    ),
    lounger(14, -5),
    view.front(
      [16.6, 0, -6],
      rect(-0.03, 0, 0.06, 2.4, '#9a7c5c'),
      path('M-1.5 2.1L0 2.8L1.5 2.1z', random.pick(['#e08d62', '#eec566', '#5d93a0'])),
      path('M-.5 2.1L0 2.8L.5 2.1z', WHITE),
    ),
    lounger(14, -8),
  );
}

function modernist(scene: Scene): string {
  const { random, view } = scene;
  const upperX = random.pick([0, 3.5, 7.5]);
  const trim = random.pick([WHITE, WHITE, CHARCOAL]);
  return layers(
    view.block(
      [0, 0, 0],
      [4, 3.2, 7],
      random.pick(['#c3b197', '#9c958c']),
      (width, height) =>
        drawCladding(scene, 'brick', width, height) +
        drawWindow(scene, 1.5, 0.3, 0.9, 2.3, { frame: CHARCOAL, panes: 1 }),
    ),
    view.block([4, 0, 0], [13, 3.2, 7], WHITE, glassWall(scene)),
    flatRoof(scene, [0, 3.2, 0], 17, 7, trim, 0.7),
    view.block(
      [upperX, 3.5, 0.8],
      [9.5, 3.1, 6],
      random.pick([WHITE, '#bf8f5e', '#a5744c']),
      glassWall(scene, 'battens'),
    ),
    flatRoof(scene, [upperX, 6.6, 0.8], 9.5, 6, trim, 0.8),
    view.front(
      [-0.5, 3.52, -0.5],
      rect(0, 0, 18, 0.9, '#cfe6ea', 0.4),
      rect(0, 0.88, 18, 0.05, WHITE),
    ),
  );
}

function arcaded(scene: Scene): string {
  const { random, view, light } = scene;
  const wall = random.pick(['#f6ecd8', '#eecb98', '#ebbba0', WHITE]);
  const shutters = random.pick(DOOR_COLOURS);
  const isTiled = wall !== WHITE;
  const arch = (x: number) =>
    layers(
      path(`M${x - 1.05} 0v1.6a1.05 1.05 0 0 0 2.1 0V0z`, SHADOW, 0.2),
      path(`M${x - 0.88} 0v1.6a.88 .88 0 0 0 1.76 0V0z`, light.lamps ? 'url(#lit)' : 'url(#glass)'),
      stroke(`M${x} 0V2.45M${x - 0.85} 1.65h1.7`, WHITE, 0.06),
    );
  const facade: Facade = (width, height) =>
    drawCladding(scene, 'render', width, height) +
    eachBay(width, 2.8, Math.round(height / 3), (centre, base) =>
      base
        ? drawWindow(scene, centre - 0.5, base + 0.8, 1, 1.6, {
            frame: WHITE,
            shutters,
            sill: true,
          })
        : arch(centre),
    );
  const wing = (x: number, z: number, width: number, height: number) =>
    view.block([x, 0, z], [width, height, 6], wall, facade) +
    (isTiled
      ? hippedRoof(scene, [x, height, z], [width, 1.6, 6], '#c46c45')
      : flatRoof(scene, [x, height, z], width, 6, WHITE, 0.1));
  return random.chance(0.5)
    ? wing(0, 1, 4.5, 3.2) +
        wing(4.5, 0, 8.4, 6.3) +
        drawBalcony(scene, [7.2, 3.3, 0], 3, 'iron') +
        wing(13.1, 1, 4.2, 3.2)
    : wing(0, 1, 11.4, 3.2) +
        wing(11.4, 0, 5.6, 6.3) +
        drawBalcony(scene, [11.8, 3.3, 0], 4.8, 'iron');
}

export function drawVilla(scene: Scene): Building {
  const markup = poolTerrace(scene) + scene.random.pick([modernist, arcaded])(scene);
  return { markup, size: [17, 8, 7] };
}
