import { darken, lighten, SHADOW } from '../colour.ts';
import type { Random } from '../random.ts';
import {
  circle,
  ellipse,
  layers,
  path,
  place,
  repeat,
  stroke,
  transform,
  type Point,
} from '../shapes.ts';

export type Species = 'broadleaf' | 'blossom' | 'autumn' | 'fir' | 'cypress' | 'palm';

const GREENS = ['#5b8f5a', '#6f9f5c', '#4c8262', '#82a862'];
const BARK = '#6a5243';

// Plants are drawn 100 units tall, standing on the origin, and lit from the left.
function crown(random: Random, colour: string): string {
  const clumps = (
    count: number,
    x: number,
    y: number,
    spread: number,
    radius: number,
    fill: string,
  ) =>
    repeat(count, (index) => {
      const angle = (index / count) * Math.PI * 2 + random.next() * 0.6;
      return circle(
        x + Math.cos(angle) * spread,
        y + Math.sin(angle) * spread,
        radius * random.between(0.8, 1.15),
        fill,
      );
    }) + circle(x, y, spread, fill);
  return layers(
    path('M-3 0l1.4-50h3.2L3 0z', BARK),
    clumps(10, 1, -62, 22, 12, darken(colour, 0.22)),
    clumps(9, -3, -68, 18, 11, colour),
    clumps(6, -9, -76, 9, 7.5, lighten(colour, 0.17)),
    stroke('M0-26V-50M0-31l10-14M0-36l-8-10', BARK, 1.7),
    repeat(12, () =>
      ellipse(random.between(-22, 22), random.between(-86, -52), 1.8, 1.1, lighten(colour, 0.3)),
    ),
  );
}

function fir(colour: string): string {
  return (
    path('M-2 0v-20h4V0z', BARK) +
    repeat(5, (tier) => {
      const reach = 25 - tier * 4;
      const top = -42 - tier * 14.5;
      return (
        path(
          `M0 ${top}q${reach * 0.4} 20 ${reach} 30q${-reach} 6 ${-reach * 2} 0q${reach * 0.6}-10 ${reach}-30`,
          lighten(colour, tier * 0.025),
        ) +
        path(
          `M0 ${top}q${reach * 0.4} 20 ${reach} 30q${-reach / 2} 3 ${2 - reach} 3z`,
          SHADOW,
          0.22,
        )
      );
    })
  );
}

function palm(random: Random, colour: string): string {
  const lean = random.between(-10, 10);
  const frond = (index: number) =>
    transform(
      `scale(${index % 2 ? -1 : 1} 1) rotate(${38 - Math.floor(index / 2) * 26 + random.between(-7, 7)})`,
      path('M0 0Q18-15 35 6Q18-3 0 0', darken(colour, 0.25 - index * 0.025)),
    );
  return (
    stroke(`M0 0Q${-lean / 2}-45 ${lean}-84`, '#9a7c5c', 3.2) +
    place([lean, -84], 1, repeat(10, frond))
  );
}

export function drawTree(random: Random, species: Species, at: Point, height: number): string {
  const green = random.pick(GREENS);
  const forms: Record<Species, () => string> = {
    broadleaf: () => crown(random, green),
    blossom: () => crown(random, random.chance(0.55) ? '#eab0b6' : green),
    autumn: () => crown(random, random.pick(['#dba046', '#cc7842', '#b3a852'])),
    fir: () => fir(random.pick(['#3a6b58', '#47775a'])),
    cypress: () =>
      path('M0-100C13-70 15-12 3 0h-6C-15-12-13-70 0-100', '#4a7650') +
      path('M0-100C13-70 15-12 3 0H0C6-30 4-70 0-100', SHADOW, 0.25),
    palm: () => palm(random, green),
  };
  return place(at, height / 100, ellipse(11, 0, 25, 3.2, SHADOW, 0.16), forms[species]());
}

export function drawShrub(random: Random, at: Point, height: number): string {
  const green = random.pick(GREENS);
  const petal = random.pick(['#fbf3e4', '#eda5b2', '#b9a3dc', '#f3cf6b', lighten(green, 0.3)]);
  return place(
    at,
    height / 100,
    ellipse(20, 0, 105, 12, SHADOW, 0.16),
    path(
      'M-76 0C-100-40-60-78-36-66C-26-112 40-106 44-66C88-76 104-24 78 0Q0 12-76 0',
      darken(green, 0.18),
    ),
    path(
      'M-78-14C-90-48-58-76-36-66C-26-112 40-106 42-64C44-34 10-28-4-34C-20-6-60-4-78-14',
      green,
    ),
    repeat(11, () =>
      circle(random.between(-55, 55), random.between(-68, -16), random.between(3, 6), petal),
    ),
  );
}
