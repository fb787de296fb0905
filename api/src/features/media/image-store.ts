import { randomBytes } from 'node:crypto';
import { createBoundedQueue } from '@terrace/infra/bounded-queue';
import type { FileStore } from '@terrace/infra/file-store';
import sharp from 'sharp';
import { convertPhoto, type PhotoRules } from './convert-photo.ts';

/** Stores a photo and returns its id. A refusal names `field`. */
export type Upload = (file: File, field: string, rules?: PhotoRules) => Promise<string>;

export type ImageStore = ReturnType<typeof createImageStore>;

/** A decoded photo can take hundreds of megabytes, so few are in hand at once. */
const IMAGES = { atOnce: 2, waiting: 250 };

const keyOf = (image: string, width?: number) => `images/${image}/${width ?? 'full'}.webp`;

/** Public pictures by id. A smaller size is made when it is first asked for, and kept. */
export function createImageStore(files: FileStore) {
  sharp.cache(false);
  const limit = createBoundedQueue('pictures', IMAGES);
  const sizesInProgress = new Map<string, Promise<Buffer | undefined>>();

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
    const full = await files.read(keyOf(image));
    if (!full) return undefined;
    const resized = await sharp(full)
      .resize({ width, withoutEnlargement: true })
      .webp({ quality: 78 })
      .toBuffer();
    await files.put(keyOf(image, width), resized);
    return resized;
  }

  async function read(image: string, width?: number): Promise<Buffer | undefined> {
    const key = keyOf(image, width);
    const stored = await files.read(key);
    if (stored || !width) return stored;
    // Everybody who asks for a new size meanwhile shares one place in the queue.
    const making =
      sizesInProgress.get(key) ??
      limit(() => makeSize(image, width)).finally(() => sizesInProgress.delete(key));
    sizesInProgress.set(key, making);
    return making;
  }

  return { save, remove, withUploads, read };
}
