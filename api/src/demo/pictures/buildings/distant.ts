import { darken, SHADOW, WHITE } from '../colour.ts';
import type { Daylight } from '../outdoors/daylight.ts';
import type { Random } from '../random.ts';
import { circle, path, place, rect, repeat, stroke } from '../shapes.ts';

/** The line that a skyline's buildings stand on, in picture coordinates. */
export const SHORE = 600;

const TOWERS = ['#8fb0c4', '#6d8fa8', '#dcd5c6', '#b9c9cf', '#d0ab8e'];
const HOUSES = ['#f1e3c8', '#e3b079', '#c77d60', '#eac3b0', '#a9bfba', '#f5efe2'];

function windows(random: Random, light: Daylight, width: number, height: number): string {
  const columns = Math.floor(width / 15);
  const step = (width - 8) / columns;
  return repeat((height - 12) / 21, (row) =>
    repeat(columns, (column) =>
      rect(
        7 + column * step,
        11 + row * 21 - height,
        step - 6,
        12,
        random.chance(light.lamps * 0.8) ? 'rgb(255,218,146)' : '#4f6d88',
        0.75,
      ),
    ),
  );
}

export function tower(random: Random, light: Daylight, x: number, height: number): string {
  const width = random.between(56, 86);
  const colour = random.pick(TOWERS);
  const crown = random.pick([
    rect(10, -height - 22, width - 20, 23, colour) +
      path(`M${width / 2 - 6} ${-height - 21}l6-60l6 60z`, colour),
    path(`M0 ${1 - height}l${width}-34v34z`, darken(colour, 0.1)),
    rect(12, -height - 10, width / 2, 11, darken(colour, 0.2)),
    '',
  ]);
  return place(
    [x, SHORE],
    1,
    crown,
    rect(0, -height, width + 16, height, colour),
    rect(width, -height, 16, height, SHADOW, 0.25),
    windows(random, light, width, height),
  );
}

export function oldHouse(random: Random, light: Daylight, x: number, height: number): string {
  const wall = random.pick(HOUSES);
  const tiles = random.pick(['#b3603f', '#96503f', '#566375']);
  const roof = random.chance(0.5)
    ? path(`M-3 ${-height}l12-22h48l12 22z`, tiles)
    : path(`M0 ${1 - height}l28-30l28 30z`, wall) + path(`M28 ${-height - 29}h12l28 30H56z`, tiles);
  return place(
    [x, SHORE],
    1,
    rect(0, -height, 66, height, wall),
    rect(56, -height, 10, height, SHADOW, 0.22),
    roof,
    windows(random, light, 56, height),
  );
}

export function landmark(random: Random, x: number): string {
  const stone = '#eadcc0';
  const roof = random.pick(['#6fa396', '#b3603f']);
  const dome =
    rect(-85, -200, 170, 200, stone) +
    rect(-56, -262, 112, 64, stone) +
    path('M-62-260C-62-350 62-350 62-260z', roof) +
    path('M-9-322v-22l9-30l9 30v22z', roof) +
    path('M0-327Q60-324 62-260H30Q30-310 0-327', SHADOW, 0.2) +
    repeat(5, (arch) => rect(arch * 20 - 45, -248, 10, 34, '#4f6d88', 1, 5)) +
    rect(-90, -204, 180, 7, WHITE) +
    repeat(6, (arch) => rect(arch * 24 - 72, -182, 12, 58, '#4f6d88', 1, 6)) +
    rect(67, -197, 18, 197, SHADOW, 0.2);
  const belfry =
    rect(-32, -320, 64, 320, stone) +
    rect(20, -320, 12, 320, SHADOW, 0.2) +
    path('M-38-320L0-430L38-320z', roof) +
    circle(-5, -284, 19, WHITE) +
    stroke('M-5-297v13l8 5', SHADOW, 2.5) +
    repeat(2, (arch) => rect(arch * 20 - 20, -246, 10, 40, '#4f6d88', 1, 5));
  return place([x, SHORE], 1, random.pick([dome, belfry]));
}
