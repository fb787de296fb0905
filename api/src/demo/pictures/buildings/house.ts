import { CHARCOAL, SHADOW, WHITE } from '../colour.ts';
import type { Building, Facade, Scene } from '../outdoors/view.ts';
import { circle, layers, rect, repeat } from '../shapes.ts';
import {
  DOOR_COLOURS,
  drawCladding,
  drawDoor,
  drawWindow,
  eachBay,
  glassWall,
  type Cladding,
} from './facade.ts';
import { chimney } from './roof-parts.ts';
import { flatRoof, frontGableRoof, hippedRoof, ROOF_COLOURS, sideGableRoof } from './roofs.ts';

const FINISHES: readonly (readonly [string, Cladding])[] = [
  ['#f5eddd', 'render'],
  ['#ecd3a0', 'render'],
  ['#bd7256', 'brick'],
  ['#d8bd98', 'brick'],
  ['#93aebf', 'boards'],
  ['#a9bba0', 'boards'],
  ['#f3f0e8', 'boards'],
  ['#ab4f40', 'battens'],
];

function pickMaterials(scene: Scene) {
  const { random } = scene;
  const [wall, cladding] = random.pick(FINISHES);
  const accent = random.pick(DOOR_COLOURS);
  const glazing = {
    frame: WHITE,
    transom: true,
    sill: true,
    shutters: random.chance(0.4) ? accent : undefined,
  };
  const facade =
    (doorColumn = -1): Facade =>
    (width, height, isFront) =>
      drawCladding(scene, cladding, width, height) +
      rect(0, 0, width, 0.35, SHADOW, 0.15) +
      eachBay(width, 3, Math.round(height / 3), (centre, base, column) =>
        isFront && base === 0 && column === doorColumn
          ? drawDoor(scene, centre, accent)
          : drawWindow(scene, centre - 0.6, base + 0.95, 1.2, 1.45, glazing),
      );
  const attic = (width: number) =>
    circle(width / 2, 0.95, 0.48, WHITE) +
    circle(width / 2, 0.95, 0.37, scene.light.lamps ? 'url(#lit)' : 'url(#glass)');
  return { wall, cladding, roof: random.pick(ROOF_COLOURS), facade, attic };
}

function withGarage(scene: Scene): Building {
  const { view, random } = scene;
  const { wall, cladding, roof, facade } = pickMaterials(scene);
  const garageDoor: Facade = (width, height, isFront) =>
    drawCladding(scene, cladding, width, height) +
    (isFront
      ? rect(0.6, 0, 3.2, 2.3, WHITE) +
        repeat(5, (row) => rect(0.7, 0.4 + row * 0.42, 3, 0.04, SHADOW, 0.2))
      : '');
  const markup = layers(
    view.floor([9.4, 0, -40], rect(0, 0, 3.6, 41, '#d3cbbb')),
    view.block([0, 0, 0], [9, 6, 7], wall, facade(1)),
    chimney(scene, [3, 7.8, 3.8], '#b06a50'),
    random.chance(0.5)
      ? hippedRoof(scene, [0, 6, 0], [9, 2.6, 7], roof)
      : sideGableRoof(scene, [0, 6, 0], [9, 2.6, 7], roof, wall),
    frontGableRoof(scene, [3.6, 2.75, -0.7], [1.8, 0.7, 0.3], roof, WHITE),
    view.block([9, 0, 1], [4.4, 2.9, 5.5], wall, garageDoor),
    flatRoof(scene, [9.2, 2.9, 1], 4.2, 5.5, WHITE, 0.2),
  );
  return { markup, size: [13.4, 9.6, 7], entrance: 4.5 };
}

function crossGabled(scene: Scene): Building {
  const { view, random } = scene;
  const { wall, roof, facade, attic } = pickMaterials(scene);
  const height = random.pick([3.2, 6]);
  const markup = layers(
    view.block([0, 0, 1], [8, 3.2, 6], wall, facade(1)),
    chimney(scene, [1.2, 5.3, 4.2], '#b06a50'),
    sideGableRoof(scene, [0, 3.2, 1], [8, 2.7, 6], roof, wall),
    view.block([8, 0, 0], [5.6, height, 7.5], wall, facade()),
    frontGableRoof(scene, [8, height, 0], [5.6, 2.9, 7.5], roof, wall, attic(5.6)),
  );
  return { markup, size: [13.6, height + 3.2, 7.5], entrance: 4 };
}

function withVeranda(scene: Scene): Building {
  const { view } = scene;
  const { wall, roof, facade, attic } = pickMaterials(scene);
  const balustrade = (x: number) =>
    rect(x, 0.95, 3.3, 0.08, WHITE) + repeat(13, (bar) => rect(x + bar * 0.26, 0, 0.06, 1, WHITE));
  const markup = layers(
    view.block([0, 0, 1.5], [9, 6, 8], wall, facade(1)),
    frontGableRoof(scene, [0, 6, 1.5], [9, 3.2, 8], roof, wall, attic(9)),
    view.block([0, 0, 0], [9, 0.2, 1.5], '#b99a76'),
    view.front(
      [0, 0.2, 0],
      [0, 3.3, 5.5, 8.8].map((x) => rect(x, 0, 0.2, 2.6, WHITE)).join(''),
      balustrade(0),
      balustrade(5.6),
    ),
    view.face(
      [
        [-0.3, 2.8, -0.3],
        [9.3, 2.8, -0.3],
        [9, 3.5, 1.5],
        [0, 3.5, 1.5],
      ],
      roof,
    ),
    view.edge(
      [
        [-0.3, 2.8, -0.3],
        [9.3, 2.8, -0.3],
        [9, 3.5, 1.5],
      ],
      WHITE,
      0.15,
    ),
  );
  return { markup, size: [9, 9.4, 9.5], entrance: 4.5 };
}

function modernBarn(scene: Scene): Building {
  const { view, random } = scene;
  const wall = random.pick(['#c79a68', '#4a525b', '#efe9dd']);
  const markup = layers(
    view.block(
      [0, 0, 1.5],
      [7, 3, 6],
      '#e6ddcc',
      (width, height) =>
        drawCladding(scene, 'brick', width, height) +
        drawWindow(scene, 0.7, 0.3, 3.4, 2.1, { frame: CHARCOAL, panes: 3 }) +
        drawDoor(scene, 5, '#b9824f', CHARCOAL),
    ),
    flatRoof(scene, [0, 3, 1.5], 7, 6, CHARCOAL),
    view.block(
      [7, 0, 0],
      [6, 5.4, 9],
      wall,
      (width, height) =>
        drawCladding(scene, 'battens', width, height) +
        glassWall(scene)(width, 3) +
        drawWindow(scene, 1.4, 3.3, width - 2.8, 1.4, { frame: CHARCOAL, panes: 3 }),
    ),
    frontGableRoof(scene, [7, 5.4, 0], [6, 2.9, 9], '#4b5666', wall, '', CHARCOAL),
  );
  return { markup, size: [13, 8.6, 9], entrance: 5 };
}

export function drawHouse(scene: Scene): Building {
  return scene.random.pick([withGarage, crossGabled, withVeranda, modernBarn])(scene);
}
