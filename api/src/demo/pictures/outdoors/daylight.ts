import type { Random } from '../random.ts';
import { gradient, halo } from '../shapes.ts';

export interface Daylight {
  sky: readonly [zenith: string, middle: string, horizon: string];
  /** Multiplied into every surface, which keeps any mix of materials in harmony. */
  tint: string;
  distance: string;
  cloud: string;
  /** The share of windows with a lamp on. */
  lamps: number;
}

const HOURS: readonly Daylight[] = [
  {
    sky: ['#5fa6d9', '#a5d2ec', '#eaf4f0'],
    tint: '#ffffff',
    distance: '#6d9bb0',
    cloud: '#ffffff',
    lamps: 0,
  },
  {
    sky: ['#7bbfd0', '#bfe2e0', '#fbf3da'],
    tint: '#fffdf4',
    distance: '#6ba3a0',
    cloud: '#ffffff',
    lamps: 0,
  },
  {
    sky: ['#8db4dc', '#cfdfee', '#fdebd9'],
    tint: '#fffaf6',
    distance: '#849dbd',
    cloud: '#fffaf4',
    lamps: 0,
  },
  {
    sky: ['#8fb6c9', '#f1ddbb', '#fbc78d'],
    tint: '#ffedd2',
    distance: '#a5928c',
    cloud: '#fff3dc',
    lamps: 0,
  },
  {
    sky: ['#8b93c2', '#e9b4ab', '#fdd7a4'],
    tint: '#f3d3c8',
    distance: '#8a7ba3',
    cloud: '#fde0cd',
    lamps: 0.5,
  },
  {
    sky: ['#35548f', '#8090c0', '#e9c2b0'],
    tint: '#b9bcdf',
    distance: '#46588f',
    cloud: '#b4a3c2',
    lamps: 0.78,
  },
];

// Evening comes up less often, so that a page of results stays bright.
const WEIGHTED_HOURS = [...HOURS, ...HOURS.slice(0, 3)];

export const pickDaylight = (random: Random) => random.pick(WEIGHTED_HOURS);

/** Facades are drawn with y pointing up, so their gradients list the bottom colour first. */
export function daylightPaints({ sky }: Daylight): string {
  return `<defs>${[
    gradient('sky', sky),
    gradient('glass', ['#35526b', sky[0]]),
    gradient('lit', ['rgb(248,178,92)', 'rgb(255,230,166)']),
    halo('glow', 'rgb(255,226,165)'),
    // Lamp yellow turns muddy over a blue sky, so the sun has a paler halo of its own.
    halo('sun', sky[2]),
  ].join('')}</defs>`;
}
