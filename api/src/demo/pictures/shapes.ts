export type Point = readonly [x: number, y: number];

const round = (value: number) => Math.round(value * 1000) / 1000;
const list = (points: readonly Point[]) =>
  points.map(([x, y]) => `${round(x)},${round(y)}`).join(' ');
const paint = (fill: string, opacity: number) =>
  `fill="${fill}"${opacity < 1 ? ` fill-opacity="${round(opacity)}"` : ''}`;

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  opacity = 1,
  radius = 0,
): string {
  const corners = radius ? ` rx="${round(radius)}"` : '';
  return `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"${corners} ${paint(fill, opacity)}/>`;
}

export function ellipse(
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: string,
  opacity = 1,
): string {
  return `<ellipse cx="${round(x)}" cy="${round(y)}" rx="${round(rx)}" ry="${round(ry)}" ${paint(fill, opacity)}/>`;
}

export const circle = (x: number, y: number, radius: number, fill: string, opacity = 1) =>
  ellipse(x, y, radius, radius, fill, opacity);
export const polygon = (points: readonly Point[], fill: string, opacity = 1) =>
  `<polygon points="${list(points)}" ${paint(fill, opacity)}/>`;
export const path = (outline: string, fill: string, opacity = 1) =>
  `<path d="${outline}" ${paint(fill, opacity)}/>`;

export function stroke(outline: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${round(width)}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export const line = (points: readonly Point[], colour: string, width: number, opacity = 1) =>
  stroke(`M${list(points)}`, colour, width, opacity);
export const transform = (operations: string, ...content: string[]) =>
  `<g transform="${operations}">${content.join('')}</g>`;
export const place = ([x, y]: Point, scale: number, ...content: string[]) =>
  transform(`translate(${round(x)} ${round(y)}) scale(${round(scale)})`, ...content);
export const mirror = (content: string) => transform('matrix(-1 0 0 1 1200 0)', content);
export const layers = (...content: (string | false)[]) => content.filter(Boolean).join('');
export const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: Math.floor(count) }, (_, index) => draw(index)).join('');

/** Runs from low y to high y, with evenly spaced stops. */
export function gradient(id: string, colours: readonly string[]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
}

/** A soft spot of light or shade, in place of a blur filter. */
export function halo(id: string, colour: string): string {
  const stop = (offset: number, opacity: number) =>
    `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`;
  return `<radialGradient id="${id}">${stop(0, 1)}${stop(0.45, 0.4)}${stop(1, 0)}</radialGradient>`;
}

export function picture(content: string, width = 1200, height = 800): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;
}
