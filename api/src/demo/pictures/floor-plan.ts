import {
  bathroomFurniture,
  bedroomFurniture,
  kitchenFurniture,
  livingFurniture,
} from './plans/furniture.ts';
import { createRandom, type Random } from './random.ts';
import {
  circle,
  layers,
  mirror,
  path,
  picture,
  place,
  rect,
  repeat,
  stroke,
  transform,
} from './shapes.ts';

type Use = 'bedroom' | 'bathroom' | 'kitchen';

const WALL = '#36414d';
const TIMBER = '#f1e3cc';
const FLOORS: Record<Use, string> = { bedroom: '#f6eddd', bathroom: '#e2edee', kitchen: '#ebe9e1' };
const WIDTHS: Record<Use, number> = { bedroom: 3.4, bathroom: 2.1, kitchen: 3.2 };
const HALL = 1.4;
const MOST_BEDROOMS = 12;

const walls = (width: number, depth: number, thickness: number) =>
  `<path d="M0 0H${width}V${depth}H0z" fill="none" stroke="${WALL}" stroke-width="${thickness}"/>`;
const windowAt = (centre: number, width: number) =>
  rect(centre - width / 2, -0.13, width, 0.26, '#d5e9ee') +
  stroke(`M${centre - width / 2} -.12h${width}m0 .12h${-width}m0 .12h${width}`, WALL, 0.02);
const door = () =>
  rect(0, -0.14, 0.85, 0.28, TIMBER) +
  stroke('M0 0V-.85', WALL, 0.045) +
  stroke('M0-.85A.85 .85 0 0 1 .85 0', '#77808a', 0.018);

/** Shares the rooms between the two sides of the hall, keeping the sides about equally long. */
function arrange(bedrooms: number): [Use[], Use[]] {
  const sides: [Use[], Use[]] = [['kitchen'], []];
  const rooms: Use[] = [...Array<Use>(bedrooms).fill('bedroom'), 'bathroom'];
  if (bedrooms >= 3) rooms.splice(1, 0, 'bathroom');
  for (const use of rooms) sides[lengthOf(sides[0]) < lengthOf(sides[1]) ? 0 : 1].push(use);
  return sides;
}

const lengthOf = (rooms: Use[]) => rooms.reduce((sum, use) => sum + WIDTHS[use], 0);

/** One side of the hall. Openings come apart from the rooms so that they can cut the outer wall. */
function drawWing(uses: Use[], length: number, depth: number, accent: string) {
  let rooms = '';
  let openings = '';
  let x = 0;
  for (const use of uses) {
    const width = (WIDTHS[use] * length) / lengthOf(uses);
    const furniture = {
      bedroom: bedroomFurniture,
      bathroom: bathroomFurniture,
      kitchen: kitchenFurniture,
    }[use](width, depth, accent);
    const tiles =
      use === 'bedroom'
        ? ''
        : stroke(
            repeat(width / 0.4, (column) => `M${(column + 1) * 0.4} 0V${depth}`) +
              repeat(depth / 0.4, (row) => `M0 ${(row + 1) * 0.4}H${width}`),
            '#ffffff',
            0.02,
          );
    rooms += place(
      [x, 0],
      1,
      rect(0, 0, width, depth, FLOORS[use]),
      tiles,
      furniture,
      walls(width, depth, 0.12),
    );
    openings +=
      windowAt(x + width / 2, use === 'bathroom' ? 0.8 : 1.6) + place([x + 0.3, depth], 1, door());
    x += width;
  }
  return { rooms, openings };
}

function drawBalcony(random: Random, depth: number): string {
  const length = random.between(3.4, depth - 1);
  return place(
    [-1.6, (depth - length) / 2],
    1,
    rect(0, 0, 1.6, length, '#e0cdb0'),
    repeat(7, (board) => rect(0.2 + board * 0.2, 0, 0.015, length, '#ffffff', 0.6)),
    walls(1.6, length, 0.04),
    circle(0.75, 1.2, 0.3, '#fffdf9'),
    circle(0.75, 0.6, 0.2, '#77808a'),
    circle(0.75, 1.8, 0.2, '#77808a'),
    circle(0.45, length - 0.45, 0.28, '#6f9f6c'),
  );
}

/** A furnished 1200x800 SVG plan. No bedrooms gives a studio; at most twelve are drawn. */
export function drawFloorPlan(bedrooms: number, seed: number): string {
  const random = createRandom(seed);
  const accent = random.pick(['#b4cbbf', '#b5c8da', '#e6bba3', '#e5cd96']);
  const sides = arrange(Math.min(MOST_BEDROOMS, Math.max(0, Math.floor(bedrooms) || 0)));
  const length = Math.max(...sides.map(lengthOf)) * random.between(1, 1.15);
  const wingDepth = random.between(3.5, 4);
  const lounge = random.between(4.2, 5.4);
  const [width, depth] = [lounge + length, wingDepth * 2 + HALL];
  const [upper, lower] = [
    drawWing(sides[0], length, wingDepth, accent),
    drawWing(sides[1], length, wingDepth, accent),
  ];
  const wings = (part: 'rooms' | 'openings') =>
    place([lounge, 0], 1, upper[part], transform(`matrix(1 0 0 -1 0 ${depth})`, lower[part]));
  const hasBalcony = random.chance(0.7);
  const overhang = hasBalcony ? 1.6 : 0;
  const scale = Math.min(1020 / (width + overhang), 630 / depth);

  const plan = place(
    [600 - ((width - overhang) * scale) / 2, 400 - (depth * scale) / 2],
    scale,
    rect(0.05, 0.05, width + 0.25, depth + 0.25, WALL, 0.08),
    hasBalcony ? drawBalcony(random, depth) : '',
    rect(0, 0, width, depth, TIMBER),
    repeat(depth / 0.25, (board) => rect(0, board * 0.25, width, 0.015, '#d9c4a2', 0.6)),
    livingFurniture(lounge, depth, accent, random.chance(0.5)),
    wings('rooms'),
    walls(width, depth, 0.26),
    wings('openings'),
    windowAt(lounge / 2, 2.4),
    place([0, depth], 1, windowAt(lounge / 2, 2.4)),
    transform('rotate(90)', windowAt(depth / 2, 2.2)),
    transform(`translate(${width} ${depth / 2 + 0.425}) rotate(-90)`, door()),
    path(`M${width + 0.3} ${depth / 2}l.3-.2v.4z`, WALL),
  );
  const compass = place(
    [1140, 735],
    1,
    circle(0, 0, 24, '#ffffff'),
    transform(`rotate(${random.integer(0, 7) * 45})`, path('M0-18l9 30l-9-6l-9 6z', WALL)),
  );
  return picture(
    layers(rect(0, 0, 1200, 800, '#faf7f1'), random.chance(0.5) ? mirror(plan) : plan, compass),
  );
}
