import { CHARCOAL, darken, SHADOW, WHITE } from '../colour.ts';
import { circle, ellipse, layers, path, place, rect, repeat, stroke } from '../shapes.ts';
import type { Position, Scene } from './view.ts';

const PAINTS = ['#b9553f', '#3f6584', '#e9e4d8', '#d9a748', '#4f7d70'];

export function drawCar({ random, view }: Scene, [x, y, z]: Position): string {
  const paint = random.pick(PAINTS);
  const body = 'M0 .3V.8Q0 .95 .3 1L.8 1.45H2.5L3.2 .95Q4.2 .85 4.2 .6V.3z';
  return layers(
    view.floor([x, y, z], rect(-0.1, -0.5, 4.7, 2.2, SHADOW, 0.25, 0.6)),
    // Stacked slices of the profile give the body its width.
    repeat(7, (slice) =>
      view.front([x, y, z + 1.4 - slice * 0.2], path(body, darken(paint, 0.18))),
    ),
    view.front(
      [x, y, z],
      path(body, paint),
      path('M.55 .98L.9 1.35H1.6V.98zM1.72 .98V1.35H2.45L2.95 .98z', '#48647c'),
      rect(3.9, 0.6, 0.26, 0.13, 'rgb(255,240,200)'),
      repeat(
        2,
        (axle) =>
          circle(0.85 + axle * 2.5, 0.33, 0.35, CHARCOAL) +
          circle(0.85 + axle * 2.5, 0.33, 0.17, '#cfd3d6'),
      ),
    ),
  );
}

export function drawWalker({ random, view }: Scene, position: Position): string {
  return place(
    view.at(position),
    random.between(0.95, 1.08),
    ellipse(0.2, 0, 0.45, 0.07, SHADOW, 0.2),
    stroke('M-.16-.05L-.04-.85M.18-.05L.05-.85', CHARCOAL, 0.14),
    rect(-0.2, -1.45, 0.4, 0.72, random.pick(PAINTS), 1, 0.15),
    circle(0, -1.6, 0.13, random.pick(['#e8b995', '#b57d57', '#7a5038'])),
  );
}

export function drawStreetLamp({ light, view }: Scene, position: Position): string {
  return place(
    view.at(position),
    1,
    stroke('M0 0V-4.2q0-.5 .6-.5', CHARCOAL, 0.1),
    light.lamps
      ? circle(0.7, -4.5, 1.5, 'url(#glow)', 0.8) + ellipse(0.7, 0, 2.6, 0.5, 'url(#glow)', 0.6)
      : '',
    circle(0.7, -4.52, 0.17, 'rgb(255,244,214)'),
    path('M.38-4.55q.32-.5 .64 0z', CHARCOAL),
  );
}

export function drawRoad({ view }: Scene, kerb: number): string {
  return view.floor(
    [0, 0, kerb],
    rect(-150, -11, 300, 14, '#ddd5c6'),
    rect(-150, -8.5, 300, 8.5, '#7d8590'),
    rect(-150, -0.5, 300, 0.5, SHADOW, 0.2),
    repeat(50, (dash) => rect(dash * 5 - 110, -4.4, 2.4, 0.35, WHITE, 0.75)),
  );
}
