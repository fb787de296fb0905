import sharp from 'sharp';
import { expect, test } from 'vitest';
import { blankPicture } from '../../testing/test-photo.ts';
import { convertPhoto } from './convert-photo.ts';

const small = await blankPicture(200, 150).jpeg().toBuffer();
const convert = (...parts) => convertPhoto(new File(parts, 'IMG_1.jpg'), 'file');

/** The same JPEG with another size in its frame header, which is all that a refusal reads. */
function claiming(width, height) {
  const bytes = Buffer.from(small);
  const frame = bytes.indexOf(Buffer.from('ffc0', 'hex'));
  bytes.writeUInt16BE(height, frame + 5);
  bytes.writeUInt16BE(width, frame + 7);
  return bytes;
}

test('a photo of 100 megapixels and 25 MB is taken, and scaled down', async () => {
  const photo = await blankPicture(12_500, 8000).jpeg({ optimiseCoding: false }).toBuffer();
  const converted = await convert(photo, Buffer.alloc(25 * 2 ** 20 - photo.length));
  expect(await sharp(converted).metadata()).toMatchObject({ format: 'webp', width: 2048 });
});

test.each([
  ['larger than 25 MB', [small, Buffer.alloc(25 * 2 ** 20)]],
  ['more than 100 megapixels', [claiming(12_501, 8000)]],
  ['a HEIC picture', ['\0\0\0\x18ftypheic']],
  ['not a JPEG or PNG', ['<svg xmlns="http://www.w3.org/2000/svg"/>']],
  ['damaged', [small.subarray(0, 40)]],
])('a refusal says that the photo is %s', async (reason, parts) => {
  await expect(convert(...parts)).rejects.toThrow(reason);
});
