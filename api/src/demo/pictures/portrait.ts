import { darken, lighten, mix, WHITE } from './colour.ts';
import { createRandom } from './random.ts';
import { circle, ellipse, layers, path, picture, rect, stroke, transform } from './shapes.ts';

const BACKGROUNDS = ['#cfe0d5', '#f2dcc4', '#d0dfec', '#efd2cb', '#e9e0b9', '#dcd6e8'];
const DEEP_SKINS = ['#bd835a', '#a36d49', '#8a5a3e'];
const SKINS = ['#f6d3b8', '#ecbd9a', '#d9a279', ...DEEP_SKINS];
const DEEP_SKIN_HAIRS = ['#2c2527', '#2c2527', '#3a2823', '#b5b2b0'];
const HAIRS = ['#2c2527', '#2c2527', '#4a3229', '#744a2f', '#a85f36', '#cfa25f', '#b5b2b0'];
const CLOTHES = ['#31486b', '#2f5d62', '#b5684f', '#46505c', '#c9973f', '#6f8b6a'];
const INK = '#33272a';

const SIDE_PARTING =
  'M126 192C108 110 156 80 204 82C256 80 292 118 274 192C268 160 254 146 236 126C208 150 160 146 138 156z';
const CENTRE_PARTING =
  'M124 200C108 120 150 82 200 82S292 120 276 200C262 160 222 150 200 120C178 150 138 160 124 200z';
const CROP = 'M128 186C116 120 150 90 200 90S284 120 272 186L260 146Q250 126 200 128T140 146z';
const CURLS =
  'M128 186a24 24 0 0 1-8-42a28 28 0 0 1 24-42a32 32 0 0 1 46-20a32 32 0 0 1 52 8a28 28 0 0 1 34 38a30 30 0 0 1-4 58l-12-42a26 26 0 0 1-38-8a30 30 0 0 1-44 0a26 26 0 0 1-38 8z';

const HAIRSTYLES = [
  { behind: '', front: SIDE_PARTING },
  { behind: '', front: CROP },
  { behind: '', front: CURLS },
  {
    behind: 'M118 170C118 60 282 60 282 170C282 230 312 270 286 330H114C88 270 118 230 118 170z',
    front: CENTRE_PARTING,
  },
  {
    behind: 'M114 170C114 60 286 60 286 170L294 250Q292 278 250 278H150Q108 278 106 250z',
    front: SIDE_PARTING,
  },
  { behind: 'M164 76a36 34 0 1 1 72 0a36 34 0 1 1-72 0z', front: CENTRE_PARTING },
  { behind: 'M96 160a104 100 0 1 1 208 0a104 100 0 1 1-208 0z', front: CROP },
];

/** A 400x400 SVG avatar that also works cropped to a circle. */
export function drawPortrait(seed: number): string {
  const random = createRandom(seed);
  const background = random.pick(BACKGROUNDS);
  const skin = random.pick(SKINS);
  // Brown and red hair would merge with a face of the same tone.
  const hair = random.pick(DEEP_SKINS.includes(skin) ? DEEP_SKIN_HAIRS : HAIRS);
  const clothes = random.pick(CLOTHES);
  const { behind, front } = random.pick(HAIRSTYLES);
  const skinShade = mix(skin, '#6b3526', 0.25);
  const tilt = `rotate(${random.integer(-5, 5)} 200 260)`;
  const pair = (half: string) => half + transform('matrix(-1 0 0 1 400 0)', half);

  const jacket =
    path('M166 292L200 400L234 292z', WHITE) +
    path('M172 290L200 330L228 290z', skin) +
    pair(path('M168 286L200 400L148 346l12-14l-18-8z', darken(clothes, 0.22)));
  const jumper =
    path('M168 292q32 50 64 0z', skin) + stroke('M166 294q34 52 68 0', lighten(clothes, 0.3), 9);
  const head = layers(
    pair(circle(130, 196, 14, skinShade)),
    !!behind && random.chance(0.6) && pair(circle(128, 218, 7, '#e3b95f')),
    rect(130, 102, 140, 170, skin, 1, 70),
    !behind &&
      random.chance(0.45) &&
      path(
        'M130 190C124 310 276 310 270 190Q260 232 238 228Q200 206 162 228Q140 232 130 190z',
        hair,
      ),
    pair(
      ellipse(158, 212, 13, 8, '#e0705f', 0.2) +
        ellipse(172, 186, 5.5, 7, INK) +
        stroke('M159 168q12-9 25-3', darken(hair, 0.2), 4.5),
    ),
    stroke('M193 210q7 7 14 0', skinShade, 4),
    path(
      random.pick([
        'M178 231q22 5 44 0q-4 20-22 20t-22-20z',
        'M180 233q20 7 40 0q-6 14-20 14t-20-14z',
      ]),
      WHITE,
    ),
    path(front, hair),
    random.chance(0.3) &&
      pair(stroke('M150 187a21 20 0 1 0 42 0a21 20 0 1 0-42 0h-16M192 184q4-4 8-4', INK, 3.5)),
  );
  return picture(
    layers(
      rect(0, 0, 400, 400, background),
      circle(random.between(150, 250), 190, 160, WHITE, 0.35),
      !!behind && transform(tilt, path(behind, darken(hair, 0.12))),
      path('M56 400C60 326 110 306 168 290h64C290 306 340 326 344 400z', clothes),
      rect(172, 240, 56, 58, skin),
      path('M172 240h56v32q-28 22-56 6z', skinShade),
      random.chance(0.6) ? jacket : jumper,
      transform(tilt, head),
    ),
    400,
    400,
  );
}
