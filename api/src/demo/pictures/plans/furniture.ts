import { circle, ellipse, layers, line, rect, repeat } from '../shapes.ts';

// Symbols are in metres, in a room whose window wall is y = 0 and whose door is at the far left.

const PAPER = '#fffdf9';
const outlined = (...symbols: string[]) =>
  `<g stroke="#77808a" stroke-width=".022">${symbols.join('')}</g>`;
const piece = (x: number, y: number, width: number, depth: number, fill = PAPER, radius = 0.05) =>
  rect(x, y, width, depth, fill, 1, radius);
const plant = (x: number, y: number) =>
  repeat(6, (leaf) =>
    circle(
      x + Math.cos(leaf * 1.05) * 0.15,
      y + Math.sin(leaf * 1.05) * 0.15,
      0.11,
      leaf % 2 ? '#7fa877' : '#5f9068',
    ),
  );

export function bedroomFurniture(width: number, depth: number, accent: string): string {
  const bedWidth = width > 3.2 ? 1.6 : 1;
  const left = width - 2.1;
  const pillows = bedWidth > 1 ? 2 : 1;
  return (
    plant(0.42, 0.45) +
    outlined(
      piece(left, 0.7, 2, bedWidth),
      piece(left, 0.7, 1.35, bedWidth, accent),
      repeat(pillows, (index) =>
        piece(width - 0.58, 0.8 + index * 0.74, 0.38, (bedWidth - 0.28) / pillows, PAPER, 0.1),
      ),
      repeat(2, (side) => piece(width - 0.5, 0.22 + side * (bedWidth + 0.56), 0.4, 0.4)),
      piece(1.4, depth - 0.62, width - 1.5, 0.55, PAPER, 0),
      repeat((width - 1.7) / 0.18, (hanger) =>
        line(
          [
            [1.58 + hanger * 0.18, depth - 0.53],
            [1.62 + hanger * 0.18, depth - 0.16],
          ],
          '#77808a',
          0.02,
        ),
      ),
    )
  );
}

export function bathroomFurniture(width: number): string {
  return outlined(
    piece(0.12, 0.14, width - 0.2, 0.78),
    piece(0.24, 0.24, width - 0.44, 0.58, '#d5e9ee', 0.28),
    circle(0.5, 0.53, 0.04, PAPER),
    ellipse(width - 0.48, 1.45, 0.28, 0.19, PAPER),
    piece(width - 0.28, 1.23, 0.2, 0.44),
    piece(width - 0.56, 1.95, 0.48, 0.8),
    ellipse(width - 0.33, 2.35, 0.16, 0.25, '#d5e9ee'),
  );
}

export function kitchenFurniture(width: number): string {
  return outlined(
    piece(0.1, 0.12, width - 0.18, 0.6, PAPER, 0),
    piece(width - 0.68, 0.72, 0.6, 1.9, PAPER, 0),
    repeat(2, (bowl) => piece(width / 2 - 0.45 + bowl * 0.45, 0.23, 0.4, 0.38, '#d5e9ee')),
    repeat(4, (ring) =>
      circle(width - 0.51 + (ring % 2) * 0.26, 1.2 + Math.floor(ring / 2) * 0.28, 0.1, '#e3e0da'),
    ),
    piece(width - 0.74, 2, 0.66, 0.66, '#e3e0da'),
  );
}

export function livingFurniture(
  width: number,
  depth: number,
  accent: string,
  isTableRound: boolean,
): string {
  const middle = width / 2;
  const tableY = depth - 1.5;
  const table = isTableRound
    ? repeat(5, (seat) =>
        circle(
          middle + Math.cos(seat * 1.257) * 0.72,
          tableY + Math.sin(seat * 1.257) * 0.72,
          0.22,
          accent,
        ),
      ) + circle(middle, tableY, 0.62, PAPER)
    : repeat(6, (seat) =>
        piece(
          middle - 0.82 + (seat % 3) * 0.6,
          tableY - 0.72 + Math.floor(seat / 3),
          0.44,
          0.44,
          accent,
          0.12,
        ),
      ) + piece(middle - 1, tableY - 0.45, 2, 0.9);
  return layers(
    rect(0.9, 0.55, width - 1.9, 2.6, PAPER, 0.6, 0.06),
    outlined(
      piece(0.3, 0.7, 0.95, 2.3, accent, 0.12),
      repeat(3, (seat) => piece(0.55, 0.88 + seat * 0.65, 0.7, 0.64, accent)),
      piece(1.75, 1.3, 0.6, 1.1, PAPER, 0.25),
      piece(width - 0.5, 1, 0.4, 1.7),
      piece(width - 0.32, 1.25, 0.06, 1.2, '#4a525b', 0),
      piece(1.7, 2.85, 0.8, 0.75, accent, 0.18),
      table,
    ),
    plant(width - 0.45, 0.48),
    plant(0.48, depth - 0.48),
  );
}
