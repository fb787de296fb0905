import sharp from 'sharp';

export const blankPicture = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#7aa6c2' } });

export async function testPhoto(width = 320, height = 240): Promise<File> {
  const bytes = await blankPicture(width, height).jpeg().toBuffer();
  return new File([new Uint8Array(bytes)], 'photo.jpg', { type: 'image/jpeg' });
}
