import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { drawExterior } from './exterior.ts';
import { drawFloorPlan } from './floor-plan.ts';
import { drawPortrait } from './portrait.ts';
import { createRandom } from './random.ts';
import { drawRoom } from './room.ts';
import { drawSkyline } from './skyline.ts';

const EXTERIORS = [
  'house',
  'villa',
  'apartment',
  'townhouse',
  'cabin',
  'commercial',
  'plot',
  'development',
] as const;
const ROOMS = ['living', 'kitchen', 'bedroom', 'bathroom', 'office'] as const;
const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);

const subject = (name: string, draw: (seed: number) => string, size = [1200, 800]) => ({
  name,
  draw,
  size,
});

describe.each([
  ...EXTERIORS.map((kind) => subject(kind, (seed) => drawExterior(kind, seed))),
  ...ROOMS.map((kind) => subject(kind, (seed) => drawRoom(kind, seed))),
  ...[0, 3, 8].map((bedrooms) =>
    subject(`${bedrooms}-bedroom plan`, (seed) => drawFloorPlan(bedrooms, seed)),
  ),
  subject('skyline', drawSkyline),
  subject('portrait', drawPortrait, [400, 400]),
])('$name', ({ draw, size }) => {
  it('is the same for the same seed', () => {
    expect(draw(7)).toBe(draw(7));
  });

  it('differs from seed to seed', () => {
    expect(new Set(SEEDS.map(draw)).size).toBe(SEEDS.length);
  });

  it('holds no broken values, negative sizes, text or filters', () => {
    for (const seed of SEEDS)
      expect(
        draw(seed).match(/NaN|undefined|Infinity|false|(width|height)="-|<text|<filter/)?.[0],
      ).toBeUndefined();
  });

  it('rasterises at its full size', async () => {
    const { info } = await sharp(Buffer.from(draw(1)))
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect([info.width, info.height]).toEqual(size);
  });
});

describe('createRandom', () => {
  it('gives integers that include both ends of the range', () => {
    const random = createRandom(1);
    expect(new Set(SEEDS.map(() => random.integer(1, 3)))).toEqual(new Set([1, 2, 3]));
  });

  it('refuses to pick from an empty list', () => {
    expect(() => createRandom(1).pick([])).toThrow(RangeError);
  });
});
