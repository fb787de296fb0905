import type { Random } from '../random.ts';
import { circle, layers, path, place, rect, repeat, stroke } from '../shapes.ts';
import type { Daylight } from './daylight.ts';

const CLOUDS = [
  'M-110 0q4-22 34-20q8-34 46-28q22-30 58-6q16 10 16 26q48-8 62 28z',
  'M-150 0q20-16 60-14q24-26 66-16q34-14 62 12q70-4 110 18z',
  'M-170 0q90-18 190-12q90 0 150 12q-170 8-340 0zM-60-26q90-16 200 0q-100 6-200 0z',
];

export function drawSky(random: Random, light: Daylight, horizon: number): string {
  const isDusk = light.lamps > 0.6;
  const sunX = random.between(90, 300);
  const sunY = light.lamps ? horizon - random.between(150, 220) : random.between(120, 240);
  const flockX = random.between(780, 1000);
  return layers(
    rect(0, 0, 1200, horizon + 2, 'url(#sky)'),
    isDusk &&
      repeat(36, () =>
        circle(
          random.between(0, 1200),
          random.between(0, 250),
          random.between(0.8, 1.8),
          '#ffffff',
          0.65,
        ),
      ),
    circle(sunX, isDusk ? horizon : sunY, 330, 'url(#sun)', 0.75),
    isDusk
      ? path(`M${sunX} 110a26 26 0 1 0 28 36a23 23 0 0 1-28-36z`, '#fdf2d5')
      : random.chance(0.55) && circle(sunX, sunY, 40, '#fff8e2', 0.95),
    repeat(random.integer(2, 4), (index) =>
      place(
        [((index * 430 + sunX) % 1100) + random.between(0, 160), random.between(100, 330)],
        random.between(0.6, 1.4),
        path(random.pick(CLOUDS), light.cloud, random.between(0.4, 0.8)),
      ),
    ),
    !isDusk &&
      random.chance(0.4) &&
      repeat(4, (index) =>
        stroke(
          `M${flockX + index * 34} ${random.between(110, 165)}q6-6 11 1q5-7 11-3`,
          light.distance,
          2,
        ),
      ),
  );
}
