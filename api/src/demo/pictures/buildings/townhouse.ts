import { CHARCOAL, WHITE } from '../colour.ts';
import type { Building, Scene } from '../outdoors/view.ts';
import { layers, rect, repeat } from '../shapes.ts';
import {
  DOOR_COLOURS,
  drawBalcony,
  drawCladding,
  drawDoor,
  drawWindow,
  eachBay,
} from './facade.ts';
import { chimney } from './roof-parts.ts';
import { flatRoof, frontGableRoof, ROOF_COLOURS, sideGableRoof } from './roofs.ts';

const STREET_PALETTES = [
  ['#e9b9ac', '#f1dca8', '#a9c6c9', '#f3ecdf', '#b5c5a3'],
  ['#b5684f', '#c98a66', '#96574a', '#d6b48c', '#a8705a'],
  ['#d9a24f', '#b85c47', '#557a8c', '#eee2cb', '#708c70'],
];
const FRONTAGE = 5.4;

export function drawTownhouses(scene: Scene): Building {
  const { random, view } = scene;
  const style = random.pick(['canal', 'georgian', 'mews'] as const);
  const palette = random.pick(STREET_PALETTES);
  const firstColour = random.integer(0, 4);
  const roof = random.pick(ROOF_COLOURS);
  const count = random.integer(3, 5);
  const storeys = count === 3 ? random.integer(2, 3) : 3;
  const isMews = style === 'mews';
  const glazing = { frame: isMews ? CHARCOAL : WHITE, transom: !isMews, sill: !isMews };
  const paneWidth = isMews ? 1.7 : 1.15;

  const markup = repeat(count, (index) => {
    const x = index * FRONTAGE;
    const wall = palette[(firstColour + index) % palette.length] ?? WHITE;
    const height = storeys * 3 + 0.3 + (style === 'canal' ? random.between(0, 1) : 0);
    const body = view.block([x, 0, 0], [FRONTAGE, height, 8], wall, (width, _, isFront) =>
      layers(
        drawCladding(scene, 'brick', width, height),
        style === 'georgian' && rect(0, 0, width, 3.1, '#f1eadc'),
        eachBay(width, isFront ? 2.7 : 4, storeys, (centre, base, column) =>
          isFront && base === 0 && column === 0
            ? drawDoor(scene, centre, random.pick(DOOR_COLOURS), glazing.frame)
            : drawWindow(scene, centre - paneWidth / 2, base + 0.8, paneWidth, 1.75, glazing),
        ),
      ),
    );
    if (style === 'canal')
      return (
        body +
        frontGableRoof(
          scene,
          [x + 0.2, height, 0],
          [FRONTAGE - 0.4, 3, 8],
          roof,
          wall,
          drawWindow(scene, 2.1, 0.3, 0.8, 1.1, glazing),
        )
      );
    if (isMews)
      return (
        body +
        flatRoof(scene, [x, height, 0], FRONTAGE, 8, CHARCOAL, 0.12) +
        drawBalcony(scene, [x + 2.7, 3.5, 0], 2.5, 'glass')
      );
    return (
      body +
      chimney(scene, [x + 0.6, height + 1.9, 4.2], '#b06a50') +
      sideGableRoof(scene, [x, height, 0], [FRONTAGE, 2.3, 8], roof, wall) +
      drawBalcony(scene, [x + 0.4, 3.4, 0], 4.5, 'iron')
    );
  });
  return { markup, size: [count * FRONTAGE, storeys * 3 + (isMews ? 2 : 4.2), 8] };
}
