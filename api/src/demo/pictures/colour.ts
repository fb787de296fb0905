function combine(first: string, second: string, blend: (a: number, b: number) => number): string {
  const channel = (hex: string, start: number) => parseInt(hex.slice(start, start + 2), 16);
  const channels = [1, 3, 5].map((start) => blend(channel(first, start), channel(second, start)));
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows lean blue, as they do under an open sky; black would look dirty. */
export const SHADOW = '#1f2a44';
export const WHITE = '#fbf8f2';
export const CHARCOAL = '#343b44';

export const mix = (from: string, to: string, amount: number) =>
  combine(from, to, (a, b) => a + (b - a) * amount);
export const darken = (colour: string, amount: number) => mix(colour, SHADOW, amount);
export const lighten = (colour: string, amount: number) => mix(colour, '#fffaee', amount);

/** Relights finished markup. Lamps are written as rgb() so that they keep their brightness. */
export function relight(markup: string, light: string): string {
  return markup.replace(/#[0-9a-f]{6}\b/g, (hex) => combine(hex, light, (a, b) => (a * b) / 255));
}
