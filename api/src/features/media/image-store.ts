import { randomBytes } from 'node:crypto';
import type { FileStore } from '@terrace/infra/file-store';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { convertPhoto, type PhotoRules } from './convert-photo.ts';

/** Stores a photo and returns its id. A refusal names `field`. */
export type Upload = (file: File, field: string, rules?: PhotoRules) => Promise<string>;

export type ImageStore = ReturnType<typeof createImageStore>;

/** A decoded photo can take hundreds of megabytes, so few are in hand at once. */
const IMAGES_AT_ONCE = 2;

const keyOf = (image: string, width?: number) => `images/${image}/${width ?? 'full'}.webp`;

/** Public pictures by id. A smaller size is made when it is first asked for, and kept. */
export function createImageStore(files: FileStore) {
  sharp.cache(false);
  const limit = pLimit(IMAGES_AT_ONCE);

  /** For pictures that Terrace made itself. Uploads go through `withUploads`. */
  async function save(webp: Uint8Array): Promise<string> {
    const image = randomBytes(12).toString('hex');
    await files.put(keyOf(image), webp);
    return image;
  }

  const remove = (image: string) => files.remove(`images/${image}`);

  /** Runs work that stores photos, and removes them again if it fails. */
  async function withUploads<Result>(work: (upload: Upload) => Promise<Result>): Promise<Result> {
    const uploads: Promise<string>[] = [];
    try {
      return await work((file, field, rules) => {
        const stored = limit(() => convertPhoto(file, field, rules)).then(save);
        uploads.push(stored);
        return stored;
      });
    } catch (error) {
      await Promise.allSettled(uploads.map((stored) => stored.then(remove)));
      throw error;
    }
  }

  async function makeSize(image: string, width: number) {
    // An earlier request in the queue may have made it by now.
    const made = await files.read(keyOf(image, width));
    const full = made ? undefined : await files.read(keyOf(image));
    if (!full) return made;
    const resized = await sharp(full)
      .resize({ width, withoutEnlargement: true })
      .webp({ quality: 78 })
      .toBuffer();
    await files.put(keyOf(image, width), resized);
    return resized;
  }

  async function read(image: string, width?: number): Promise<Buffer | undefined> {
    const stored = await files.read(keyOf(image, width));
    return stored || !width ? stored : limit(() => makeSize(image, width));
  }

  return { save, remove, withUploads, read };
}
