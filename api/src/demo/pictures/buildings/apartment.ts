import { CHARCOAL, WHITE } from '../colour.ts';
import { drawShrub } from '../outdoors/planting.ts';
import type { Building, Scene } from '../outdoors/view.ts';
import { layers, rect, repeat } from '../shapes.ts';
import {
  DOOR_COLOURS,
  drawAwning,
  drawBalcony,
  drawCladding,
  drawDoor,
  drawWindow,
  eachBay,
  glassWall,
} from './facade.ts';
import { chimney } from './roof-parts.ts';
import { flatRoof, hippedRoof } from './roofs.ts';

export const BLOCK_COLOURS = ['#f1e9da', '#c47d5e', '#dcc098', '#a3b7b4', '#e2ab8c', '#8497a8'];

/** A modern block of 4 m bays with a penthouse, which new developments also use. */
export function balconyBlock(
  scene: Scene,
  x: number,
  z: number,
  bays: number,
  storeys: number,
  wall: string,
): string {
  const { random, view } = scene;
  const [width, height] = [bays * 4, storeys * 3];
  const rail = random.pick(['glass', 'iron'] as const);
  const stagger = random.integer(0, 1);
  const panel = random.pick(['#b9875a', '#56626e', WHITE]);
  return layers(
    view.block(
      [x, 0, z],
      [width, height, 11],
      wall,
      (length, _, isFront) =>
        rect(0, 0, length, 2.9, '#56626e') +
        eachBay(length, 4, storeys, (centre, base, column) =>
          isFront && base === 0 && column === 1
            ? drawDoor(scene, centre, '#c79a68')
            : rect(centre + 0.8, base + 0.32, 0.75, 2.26, panel) +
              drawWindow(scene, centre - 1.4, base + 0.4, 2.2, 2.1, { frame: CHARCOAL }),
        ),
    ),
    flatRoof(scene, [x, height, z], width, 11, WHITE, 0.15),
    view.block([x + 1.5, height + 0.3, z + 2], [width - 4, 2.8, 7], panel, glassWall(scene)),
    flatRoof(scene, [x + 1.5, height + 3.1, z + 2], width - 4, 7, WHITE, 0.6),
    repeat(bays, (bay) =>
      drawShrub(
        random,
        view.at([x + 2.5 + bay * 4, height + 0.3, z + 0.7]),
        random.between(0.7, 1.2),
      ),
    ),
    repeat(storeys - 1, (level) =>
      repeat(bays, (bay) =>
        (bay + level * stagger) % 2
          ? ''
          : drawBalcony(scene, [x + bay * 4 + 0.2, level * 3 + 3.2, z], 3.6, rail),
      ),
    ),
  );
}

function modern(scene: Scene): Building {
  const { random } = scene;
  const bays = random.integer(4, 6);
  const storeys = random.integer(4, 6);
  return {
    markup: balconyBlock(scene, 0, 0, bays, storeys, random.pick(BLOCK_COLOURS)),
    size: [bays * 4, storeys * 3 + 3.5, 11],
  };
}

function mansionBlock(scene: Scene): Building {
  const { random, view } = scene;
  const bays = random.pick([5, 7]);
  const storeys = random.integer(4, 5);
  const [width, height] = [bays * 3, storeys * 3 + 0.3];
  const wall = random.pick(['#efe0c4', '#e6bfa6', '#bb7358', '#e8cb8e']);
  const accent = random.pick(DOOR_COLOURS);
  const glazing = { frame: WHITE, transom: true, sill: true };
  const markup = layers(
    view.block([0, 0, 0], [width, height, 12], wall, (length, _, isFront) =>
      layers(
        drawCladding(scene, 'brick', length, height),
        repeat(storeys - 1, (level) => rect(0, level * 3 + 3, length, 0.18, WHITE, 0.8)),
        eachBay(length, 3, storeys, (centre, base, column) => {
          if (base > 0 || !isFront)
            return drawWindow(scene, centre - 0.6, base + 0.65, 1.2, 1.95, glazing);
          if (column === (bays - 1) / 2) return drawDoor(scene, centre, accent);
          return (
            drawWindow(scene, centre - 1.1, 0.4, 2.2, 2, { frame: CHARCOAL }) +
            drawAwning(centre - 1.35, 2.7, accent)
          );
        }),
      ),
    ),
    hippedRoof(scene, [0, height, 0], [width, 2.8, 12], '#566375', 1.2),
    repeat(3, (index) => chimney(scene, [2 + (index * (width - 5)) / 2, height + 2.8, 4], wall)),
    view.front(
      [0, height, 0],
      eachBay(
        width,
        3,
        1,
        (centre) =>
          rect(centre - 0.7, 0.2, 1.4, 1.85, wall, 1, 0.15) +
          drawWindow(scene, centre - 0.42, 0.5, 0.84, 1.25, { frame: WHITE }),
      ),
    ),
    repeat(storeys - 2, (level) =>
      drawBalcony(scene, [3.3, level * 3 + 6.3, 0], width - 6.6, 'iron'),
    ),
  );
  return { markup, size: [width, height + 4.5, 12] };
}

function terraced(scene: Scene): Building {
  const { random, view } = scene;
  const storeys = random.integer(4, 6);
  const wall = random.pick(['#bf8f5e', '#e9e0d0', '#c98565']);
  const markup = repeat(storeys, (level) => {
    const width = 26 - level * 3;
    const y = level * 3.2;
    return layers(
      view.block([0, y, 0], [width, 2.9, 10], wall, glassWall(scene, 'battens')),
      level > 0 &&
        drawBalcony(scene, [0, y, 0], width + 2.6, 'glass') +
          drawShrub(random, view.at([width + 1.7, y, 1.5]), 1.4),
      flatRoof(scene, [0, y + 2.9, 0], width, 10, WHITE),
    );
  });
  return { markup, size: [26, storeys * 3.2 + 1, 10] };
}

export function drawApartments(scene: Scene): Building {
  return scene.random.pick([modern, modern, mansionBlock, mansionBlock, terraced])(scene);
}
