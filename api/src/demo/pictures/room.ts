import { createRandom } from './random.ts';
import { drawBathroom } from './rooms/bathroom.ts';
import { drawBedroom } from './rooms/bedroom.ts';
import { drawKitchen } from './rooms/kitchen.ts';
import { drawLivingRoom } from './rooms/living.ts';
import { drawOffice } from './rooms/office.ts';
import { createStage, type Scheme } from './rooms/stage.ts';
import { mirror, picture } from './shapes.ts';

const ROOMS = {
  living: drawLivingRoom,
  kitchen: drawKitchen,
  bedroom: drawBedroom,
  bathroom: drawBathroom,
  office: drawOffice,
};

const SCHEMES: readonly Scheme[] = [
  { wall: '#ece2d0', main: '#5f8472', accent: '#cf8257', wood: '#b5875a' },
  { wall: '#c9d6c5', main: '#44685f', accent: '#dcab55', wood: '#bf9565' },
  { wall: '#d3dfe4', main: '#41607f', accent: '#d99a6c', wood: '#c39c6e' },
  { wall: '#efd9c9', main: '#b5684f', accent: '#6f9188', wood: '#9a6f4c' },
  { wall: '#f0ebe1', main: '#7b8c9c', accent: '#d9ab4e', wood: '#c9a475' },
  { wall: '#6f8e8e', main: '#cfb896', accent: '#bf6d4b', wood: '#a0734d' },
  { wall: '#e6dcd6', main: '#39666e', accent: '#d6948a', wood: '#a67a55' },
];

/** A 1200x800 SVG. Rooms of one seed share a colour scheme, so they look like one home. */
export function drawRoom(kind: keyof typeof ROOMS, seed: number): string {
  const scheme = createRandom(seed).pick(SCHEMES);
  const random = createRandom(seed + (Object.keys(ROOMS).indexOf(kind) + 1) * 1_000_003);
  const content = ROOMS[kind]({ random, scheme, stage: createStage(random) });
  return picture(random.chance(0.5) ? mirror(content) : content);
}
