import { lighten, mix } from '../colour.ts';
import type { Random } from '../random.ts';
import { circle, layers, path, polygon, rect, repeat } from '../shapes.ts';
import type { Daylight } from './daylight.ts';

export type Setting = 'hills' | 'mountains' | 'coast' | 'city' | 'woods';

function hills(random: Random, horizon: number, height: number, colour: string): string {
  const level = () => horizon - random.between(0.25, 1) * height;
  const curve = `M0 ${level()}C150 ${level()} 250 ${level()} 420 ${level()}S700 ${level()} 840 ${level()}S1100 ${level()} 1200 ${level()}`;
  return path(`${curve}V${horizon + 2}H0z`, colour);
}

function mountains(random: Random, horizon: number, colour: string): string {
  return repeat(5, (index) => {
    const height = random.between(210, 370);
    const x = ((index * 2) % 5) * 280 + random.between(-40, 100);
    const peak = `M${x} ${horizon - height}`;
    return layers(
      path(`${peak}l${height * 1.25} ${height}h${-height * 2.5}z`, colour),
      path(`${peak}l85 68l-38-12l-18 26l-30-26l-34 20l-12-18l-43 6z`, lighten(colour, 0.7)),
      path(`${peak}l-14 90l50 60l-20 ${height - 150}H${x + height * 1.25}z`, '#33446e', 0.13),
    );
  });
}

function towers(
  random: Random,
  horizon: number,
  tallest: number,
  colour: string,
  pane: string,
): string {
  return repeat(15, (index) => {
    const x = index * 84 - random.between(0, 30);
    const width = random.between(54, 92);
    const height = random.between(0.3, 1) * tallest;
    const top = horizon - height;
    return layers(
      rect(x, top, width, height + 2, colour),
      random.chance(0.4) && rect(x + 14, top - 14, width - 28, 15, colour),
      repeat(height / 20 - 1, (row) =>
        repeat(3, (column) =>
          random.chance(0.55)
            ? rect(
                x + width * (0.16 + column * 0.25),
                top + 14 + row * 20,
                width * 0.16,
                8,
                pane,
                0.4,
              )
            : '',
        ),
      ),
    );
  });
}

function sea(random: Random, light: Daylight, horizon: number): string {
  const top = horizon - 95;
  const boat = random.between(40, 90);
  return layers(
    path(`M640 ${top}q140-70 260-62t300-50V${top}z`, mix(light.distance, light.sky[2], 0.4)),
    rect(0, top, 1200, 97, mix('#3b9ab5', light.sky[0], 0.45)),
    repeat(36, () =>
      rect(
        random.between(0, 1200),
        top + random.between(3, 88),
        random.between(20, 80),
        2,
        light.sky[2],
        0.45,
      ),
    ),
    path(
      `M${boat} ${top + 22}v-46l22 46zm-3 0v-34l-15 34zm-17 3h44l-7 7h-31z`,
      lighten(light.cloud, 0.5),
    ),
  );
}

/** Everything beyond the grounds, fading into the colour of the horizon. */
export function drawBackdrop(
  random: Random,
  light: Daylight,
  setting: Setting,
  horizon: number,
): string {
  const haze = (amount: number) => mix(light.distance, light.sky[2], amount);
  const green = mix(light.distance, light.lamps > 0.6 ? '#27464f' : '#5f8f66', 0.55);
  const firs = (height: number, colour: string) =>
    repeat(46, (index) => {
      const x = index * 27 + random.between(-10, 10);
      const size = height * random.between(0.55, 1);
      return polygon(
        [
          [x - size * 0.27, horizon + 2],
          [x, horizon - size],
          [x + size * 0.27, horizon + 2],
        ],
        colour,
      );
    });
  const copse = () =>
    repeat(44, (index) => circle(index * 28, horizon, random.between(12, 36), green));
  switch (setting) {
    case 'coast':
      return sea(random, light, horizon);
    case 'mountains':
      return (
        mountains(random, horizon, haze(0.35)) +
        hills(random, horizon, 110, haze(0.1)) +
        firs(70, green)
      );
    case 'woods':
      return (
        hills(random, horizon, 260, haze(0.6)) +
        firs(200, mix(green, haze(0.6), 0.55)) +
        firs(120, green)
      );
    case 'hills':
      return (
        hills(random, horizon, 240, haze(0.55)) +
        hills(random, horizon, 130, mix(green, haze(0.6), 0.5)) +
        copse()
      );
    case 'city':
      return (
        towers(random, horizon, 370, haze(0.62), haze(0.9)) +
        towers(random, horizon, 230, haze(0.3), light.lamps ? '#ffdf9e' : haze(1)) +
        copse()
      );
  }
}
