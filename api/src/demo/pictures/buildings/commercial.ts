import { CHARCOAL, WHITE } from '../colour.ts';
import type { Building, Facade, Scene } from '../outdoors/view.ts';
import { circle, layers, polygon, rect, repeat } from '../shapes.ts';
import {
  DOOR_COLOURS,
  drawAwning,
  drawCladding,
  drawWindow,
  eachBay,
  glassWall,
} from './facade.ts';
import { flatRoof, frontGableRoof } from './roofs.ts';

function offices(scene: Scene): Building {
  const { random, view, light } = scene;
  const height = random.integer(5, 8) * 3;
  const podium = random.integer(2, 3) * 3;
  const frame = random.pick([WHITE, '#c9a578', '#46525f']);
  const curtainWall: Facade = (width, top) =>
    layers(
      rect(0, 0, width, top, 'url(#glass)'),
      polygon(
        [
          [0, top * 0.1],
          [width, top * 0.65],
          [width, top * 0.95],
          [0, top * 0.4],
        ],
        WHITE,
        0.16,
      ),
      eachBay(width, 2, top / 3, (centre, base) =>
        random.chance(light.lamps * 0.7)
          ? rect(centre - 1, base, 2, 3, 'url(#lit)')
          : rect(centre - 1, base, 2, 3, WHITE, random.between(0, 0.16)),
      ),
      repeat(width / 2, (column) => rect(column * 2, 0, 0.14, top, frame)),
      repeat(top / 3, (level) => rect(0, level * 3 + 2.6, width, 0.4, frame)),
    );
  const markup = layers(
    view.block([0, 0, 0], [16, height, 12], frame, curtainWall),
    view.block([4, height, 4], [7, 1.5, 5], '#aab2b8'),
    view.block([3, 2.9, -2], [8, 0.35, 2], WHITE),
    view.block([16, 0, 1], [12, podium, 10], frame, curtainWall),
    view.floor([16.5, podium, 1.5], rect(0, 0, 11, 9, '#86ab6b')),
  );
  return { markup, size: [28, height + 2, 12] };
}

function shops(scene: Scene): Building {
  const { random, view } = scene;
  const markup = repeat(3, (index) => {
    const height = random.pick([7, 7.6, 10]);
    const paint = random.pick(DOOR_COLOURS);
    const facade: Facade = (width, _, isFront) =>
      layers(
        drawCladding(scene, 'brick', width, height),
        eachBay(width, 2.2, height / 3 - 1, (centre, base) =>
          drawWindow(scene, centre - 0.55, base + 4.4, 1.1, 1.7, {
            frame: WHITE,
            transom: true,
            sill: true,
          }),
        ),
        isFront &&
          layers(
            rect(0.2, 0, 6.1, 3.75, paint),
            drawWindow(scene, 0.6, 0.55, 3.8, 2.1, { frame: CHARCOAL, panes: 3 }),
            drawWindow(scene, 4.8, 0.1, 1.1, 2.55, { frame: WHITE, panes: 1 }),
            drawAwning(0.3, 4.3, paint),
            circle(3.25, 3.35, 0.22, '#f0d79a'),
            rect(1.7, 3.32, 1.1, 0.06, '#f0d79a'),
            rect(3.7, 3.32, 1.1, 0.06, '#f0d79a'),
          ),
      );
    return (
      view.block(
        [index * 6.5, 0, 0],
        [6.5, height, 8],
        random.pick(['#bd7256', '#efe0c4', '#d8bd98', '#b4c3bd']),
        facade,
      ) + flatRoof(scene, [index * 6.5, height, 0], 6.5, 8, WHITE, 0.15)
    );
  });
  return { markup, size: [19.5, 11, 8] };
}

function workshops(scene: Scene): Building {
  const { random, view } = scene;
  const wall = random.pick(['#b5684f', '#5d7c8a', '#d8bd98']);
  const facade: Facade = (width, height) =>
    glassWall(scene, 'brick')(width, 3.4) +
    eachBay(width, 4, 1, (centre) =>
      drawWindow(scene, centre - 1.5, 3.8, 3, height - 4.5, {
        frame: CHARCOAL,
        panes: 5,
        transom: true,
      }),
    );
  const markup = repeat(
    3,
    (index) =>
      view.block([index * 8, 0, 0], [8, 6.4, 12], wall, facade) +
      frontGableRoof(
        scene,
        [index * 8, 6.4, 0],
        [8, 2.4, 12],
        '#66727e',
        wall,
        circle(4, 0.9, 0.45, CHARCOAL),
        CHARCOAL,
      ),
  );
  return { markup, size: [24, 10, 12] };
}

export function drawCommercial(scene: Scene): Building {
  return scene.random.pick([offices, offices, shops, workshops])(scene);
}
