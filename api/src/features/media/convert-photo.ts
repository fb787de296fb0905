import { PHOTO_MAX_BYTES, PHOTO_MAX_PIXELS, PHOTO_MIN_SIDE } from '@terrace/contracts/rules/photos';
import { fieldRefusal } from '@terrace/infra/refusal';
import sharp from 'sharp';

export interface PhotoRules {
  minSide?: number;
  /** Larger photos are scaled down to this. */
  maxSide?: number;
}

const SIGNATURES = [Buffer.from('ffd8ff', 'hex'), Buffer.from('89504e470d0a1a0a', 'hex')];

export const isPhoto = (bytes: Buffer) =>
  SIGNATURES.some((signature) => bytes.subarray(0, signature.length).equals(signature));

/** Checks an uploaded photo, and returns it as an upright WebP with no metadata. */
export async function convertPhoto(file: File, field: string, rules: PhotoRules = {}) {
  const { minSide = PHOTO_MIN_SIDE, maxSide = 2048 } = rules;
  const refuse = (key: string, problem: string) =>
    fieldRefusal(field, key, `${file.name || 'The photo'} ${problem}.`);
  const damaged = () => {
    throw refuse('photo_damaged', 'is damaged and cannot be read');
  };

  if (file.size > PHOTO_MAX_BYTES) {
    throw refuse('photo_too_large', `is larger than ${PHOTO_MAX_BYTES / 2 ** 20} MB`);
  }
  const bytes = Buffer.from(await file.arrayBuffer());
  // Judged by content, and before sharp sees it, so that its other decoders stay out of reach.
  if (/^ftyp(hei|mif1)/.test(bytes.toString('latin1', 4, 12))) {
    throw refuse('photo_heic', 'is a HEIC picture. Export or share it as a JPEG first');
  }
  if (!isPhoto(bytes)) {
    throw refuse('photo_type', 'is not a JPEG or PNG picture');
  }

  // Phones write JPEGs with harmless flaws, which sharp would refuse by default.
  const photo = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
  const { width, height } = await photo.metadata().catch(damaged);
  if (width * height > PHOTO_MAX_PIXELS) {
    throw refuse('photo_too_large', `has more than ${PHOTO_MAX_PIXELS / 1e6} megapixels`);
  }
  if (Math.min(width, height) < minSide) {
    const needed = `${minSide} × ${minSide}`;
    throw refuse(
      'photo_too_small',
      `is ${width} × ${height} pixels; it must be at least ${needed}`,
    );
  }

  return photo
    .autoOrient()
    .resize({ width: maxSide, height: maxSide, fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 82 })
    .toBuffer()
    .catch(damaged);
}
