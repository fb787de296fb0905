import { CHARCOAL, darken, lighten, SHADOW, WHITE } from '../colour.ts';
import type { Position, Scene } from '../outdoors/view.ts';
import { circle, layers, path, polygon, rect, repeat } from '../shapes.ts';

export interface Glazing {
  frame: string;
  panes?: number;
  transom?: boolean;
  sill?: boolean;
  shutters?: string | undefined;
}

export type Cladding = 'render' | 'brick' | 'boards' | 'battens';

export const DOOR_COLOURS = ['#2f5d62', '#a8483a', '#d4a03f', '#31486b', '#56704f'];

export function drawWindow(
  { random, light }: Scene,
  x: number,
  y: number,
  width: number,
  height: number,
  glazing: Glazing,
): string {
  const { frame, panes = 2, transom, sill, shutters } = glazing;
  const isLit = random.chance(light.lamps);
  const streak = Math.min(width * 0.3, 0.9);
  const start = x + random.between(0, width - streak * 2.4);
  return layers(
    !!shutters && rect(x - width * 0.45, y, width * 1.9, height, shutters),
    rect(x - 0.08, y - 0.08, width + 0.16, height + 0.16, frame),
    rect(x, y, width, height, isLit ? 'url(#lit)' : 'url(#glass)'),
    !isLit &&
      polygon(
        [
          [start, y],
          [start + streak, y],
          [start + streak * 2.4, y + height],
          [start + streak * 1.4, y + height],
        ],
        WHITE,
        0.17,
      ),
    random.chance(0.4) &&
      rect(x, y, streak * 0.7, height, WHITE, 0.4) +
        rect(x + width - streak * 0.7, y, streak * 0.7, height, WHITE, 0.4),
    rect(x, y + height - 0.12, width, 0.12, SHADOW, 0.22),
    repeat(panes - 1, (index) =>
      rect(x + (width * (index + 1)) / panes - 0.03, y, 0.06, height, frame),
    ),
    !!transom && rect(x, y + height * 0.58, width, 0.06, frame),
    !!sill &&
      rect(x - 0.16, y - 0.28, width + 0.36, 0.12, SHADOW, 0.2) +
        rect(x - 0.18, y - 0.18, width + 0.36, 0.12, WHITE),
  );
}

export function drawDoor({ light }: Scene, centre: number, colour: string, frame = WHITE): string {
  return layers(
    rect(centre - 0.64, 0, 1.28, 2.5, frame),
    rect(centre - 0.5, 0.1, 1, 2.28, colour),
    rect(centre - 0.32, 0.3, 0.64, 0.75, darken(colour, 0.18)),
    rect(centre - 0.32, 1.4, 0.64, 0.75, light.lamps ? 'url(#lit)' : 'url(#glass)'),
    circle(centre + 0.37, 1.2, 0.05, '#e9c572'),
    rect(centre - 0.85, 0, 1.7, 0.14, '#cfc7b8'),
    light.lamps > 0 && circle(centre + 0.92, 2, 1, 'url(#glow)', 0.8),
    rect(centre + 0.84, 1.86, 0.15, 0.26, light.lamps ? 'rgb(255,240,200)' : CHARCOAL),
  );
}

/** The wall's texture, with the shadow that the eaves throw on it. */
export function drawCladding(
  { random }: Scene,
  cladding: Cladding,
  width: number,
  height: number,
): string {
  const textures: Record<Cladding, () => string> = {
    render: () => '',
    boards: () => repeat(height / 0.3, (row) => rect(0, row * 0.3, width, 0.04, SHADOW, 0.15)),
    battens: () =>
      repeat(width / 0.3, (column) => rect(column * 0.3, 0, 0.05, height, SHADOW, 0.2)),
    brick: () =>
      repeat(Math.min(width * height * 1.5, 160), () =>
        rect(
          random.between(0, width - 0.45),
          random.integer(0, Math.floor(height * 5) - 1) / 5,
          0.45,
          0.13,
          random.pick([SHADOW, WHITE]),
          0.11,
        ),
      ),
  };
  return textures[cladding]() + rect(0, height - 0.45, width, 0.45, SHADOW, 0.16);
}

/** Calls `draw` for the bottom centre of each bay on each storey of a wall. */
export function eachBay(
  width: number,
  bay: number,
  storeys: number,
  draw: (centre: number, base: number, column: number) => string,
): string {
  const columns = Math.max(1, Math.round(width / bay));
  return repeat(storeys, (storey) =>
    repeat(columns, (column) => draw(((column + 0.5) * width) / columns, storey * 3, column)),
  );
}

export function glassWall(scene: Scene, cladding: Cladding = 'render') {
  return (width: number, height: number): string =>
    drawCladding(scene, cladding, width, height) +
    eachBay(width, 4.2, 1, (centre) =>
      drawWindow(scene, centre - 1.55, 0.25, 3.1, height - 0.85, { frame: CHARCOAL, panes: 3 }),
    );
}

export function drawBalcony(
  { random, view }: Scene,
  [x, y, z]: Position,
  width: number,
  rail: 'glass' | 'iron',
  slab = WHITE,
): string {
  const railing = (length: number) =>
    rail === 'glass'
      ? rect(0, 0, length, 0.95, '#cfe6ea', 0.5) + rect(0, 0.92, length, 0.06, WHITE)
      : repeat(length / 0.25 + 1, (bar) => rect(bar * 0.25, 0, 0.045, 0.95, CHARCOAL)) +
        rect(0, 0.92, length, 0.07, CHARCOAL);
  const pot = random.between(0.5, width - 0.5);
  return layers(
    view.front([x, y - 0.7, z], rect(0, 0, width, 0.6, SHADOW, 0.18)),
    view.block([x, y - 0.2, z - 1.2], [width, 0.24, 1.2], slab),
    random.chance(0.55) &&
      view.front(
        [x + pot, y, z - 0.8],
        circle(0, 0.85, 0.45, '#55885a'),
        circle(-0.18, 1.05, 0.27, '#7ba769'),
        rect(-0.22, 0, 0.44, 0.45, '#b9704e'),
      ),
    view.side([x + width, y, z - 1.2], railing(1.2)),
    view.front([x, y, z - 1.2], railing(width)),
  );
}

export function drawAwning(x: number, width: number, colour: string): string {
  const stripes = Math.round(width / 0.4);
  const stripe = width / stripes;
  return (
    rect(x, 1.9, width, 0.4, SHADOW, 0.22) +
    repeat(stripes, (index) =>
      path(
        `M${x + index * stripe} 2.95v-.65q${stripe / 2}-.3 ${stripe} 0v.65z`,
        index % 2 ? lighten(colour, 0.85) : colour,
      ),
    )
  );
}
