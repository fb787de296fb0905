import { CHARCOAL, darken, lighten, mix, SHADOW, WHITE } from '../colour.ts';
import { drawBackdrop } from '../outdoors/backdrop.ts';
import { pickDaylight } from '../outdoors/daylight.ts';
import { gradient, halo, layers, path, rect, repeat, transform } from '../shapes.ts';
import { CEILING, HALF_WIDTH, type Room } from './stage.ts';

// Far enough towards the eye that floor, walls and ceiling all leave the frame.
const REACH = 4;

export function drawShell({ random, scheme, stage }: Room, isTiled = false): string {
  const width = HALF_WIDTH * 2;
  const floor = isTiled ? '#d9d2c5' : random.pick(['#dcbc92', '#caa176', '#e3cdab', '#b58a63']);
  const sideWall = (x: number, top: number, fill: string) =>
    stage.face(
      [
        [x, 0, 0],
        [x, top, 0],
        [x, top, REACH],
        [x, 0, REACH],
      ],
      fill,
    );
  const board = isTiled ? 0.6 : 0.225;
  const panelling = random.pick([
    '',
    rect(0, 0, width, 1, darken(scheme.wall, 0.1)) +
      rect(0, 1, width, 0.035, lighten(scheme.wall, 0.4)) +
      repeat(36, (slat) => rect(slat * 0.15, 0, 0.012, 1, SHADOW, 0.1)),
    repeat(27, (stripe) => rect(stripe * 0.2, 0, 0.1, CEILING, WHITE, 0.1)),
  ]);
  return layers(
    `<defs>${gradient('wall', [darken(scheme.wall, 0.07), lighten(scheme.wall, 0.12), scheme.wall])}${halo('shade', SHADOW)}${halo('glow', '#ffe7b0')}</defs>`,
    rect(0, 0, 1200, 800, '#f4efe5'),
    stage.level([-HALF_WIDTH, 0, 0], width, REACH, floor),
    repeat(Math.round(width / board), (column) =>
      repeat(5, (row) => {
        const start = Math.max(0, row * 0.9 - (isTiled ? 0 : (column % 3) * 0.3));
        return stage.level(
          [column * board - HALF_WIDTH, 0, start],
          board - 0.008,
          0.89,
          mix(floor, random.pick([WHITE, '#7a5a3c']), random.between(0.03, 0.14)),
        );
      }),
    ),
    sideWall(-HALF_WIDTH, CEILING, darken(scheme.wall, 0.13)),
    sideWall(HALF_WIDTH, CEILING, lighten(scheme.wall, 0.3)),
    sideWall(-HALF_WIDTH, 0.11, darken(WHITE, 0.1)),
    sideWall(HALF_WIDTH, 0.11, WHITE),
    stage.stand(
      [-HALF_WIDTH, 0, 0],
      rect(0, 0, width, CEILING, 'url(#wall)'),
      panelling,
      rect(0, 0, width, 0.11, WHITE),
      rect(0, CEILING - 0.07, width, 0.07, WHITE),
    ),
  );
}

/** A window in the back wall with its view, and the sunlight that it lays on the floor. */
export function drawOutlook(
  { random, scheme, stage }: Room,
  x: number,
  sill: number,
  width: number,
  hasCurtains: boolean,
): string {
  const height = 2.45 - sill;
  const light = pickDaylight(random);
  const frame = random.pick([WHITE, WHITE, CHARCOAL]);
  const panes = Math.max(2, Math.round(width / 0.75));
  const pane = width / panes;
  const scenery =
    rect(0, 0, 1200, 620, 'url(#outside)') +
    drawBackdrop(
      random,
      light,
      random.pick(['hills', 'city', 'coast', 'mountains', 'woods'] as const),
      600,
    ) +
    rect(0, 600, 1200, 100, mix('#86ab6b', light.distance, light.lamps));
  const cloth = random.pick([WHITE, lighten(scheme.accent, 0.45), lighten(scheme.main, 0.4)]);
  const curtain = (left: number) =>
    rect(left, 0.04 - sill, 0.4, 2.54, cloth, 1, 0.02) +
    repeat(4, (fold) =>
      path(`M${left + 0.06 + fold * 0.09} ${height + 0.13}l-.02-2.54h.045z`, SHADOW, 0.12),
    );
  return layers(
    `<defs>${gradient('outside', light.sky)}<clipPath id="opening">${rect(0, 0, width, height, WHITE)}</clipPath></defs>`,
    repeat(panes, (index) => {
      const left = x + index * pane;
      const slant = x < 0 ? 0.9 : -0.9;
      return stage.face(
        [
          [left, 0, 0.3],
          [left + pane - 0.08, 0, 0.3],
          [left + pane - 0.08 + slant, 0, 2.4],
          [left + slant, 0, 2.4],
        ],
        '#fff6d8',
        light.lamps ? 0.12 : 0.35,
      );
    }),
    stage.stand(
      [x, sill, 0],
      rect(-0.06, -0.06, width + 0.12, height + 0.12, frame),
      `<g clip-path="url(#opening)">${transform(`translate(${random.between(-0.8, 0)} 2.35) scale(.0035 -.0035)`, scenery)}</g>`,
      repeat(panes - 1, (index) => rect((index + 1) * pane - 0.018, 0, 0.036, height, frame)),
      rect(0, height - 0.45, width, 0.03, frame),
      rect(-0.1, -0.09, width + 0.2, 0.05, WHITE),
      hasCurtains
        ? curtain(-0.3) +
            curtain(width - 0.1) +
            rect(-0.36, height + 0.12, width + 0.72, 0.025, CHARCOAL)
        : '',
    ),
  );
}
