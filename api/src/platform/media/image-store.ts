import type { FileStore } from '@terrace/infra/file-store';
import sharp, { type Sharp } from 'sharp';
import { convertPhoto, type PhotoRules } from './convert-photo.ts';
import { type Ending, keyOf } from './image-keys.ts';
import { newImageId } from './new-image-id.ts';
import { queuePicture, senderOf } from './picture-queue.ts';

/** Stores a photo and returns its id. A refusal names `field`. */
export type Upload = (file: File, field: string, rules?: PhotoRules) => Promise<string>;

export type ImageStore = ReturnType<typeof createImageStore>;

const ENCODERS: Record<Ending, (picture: Sharp) => Sharp> = {
  webp: (picture) => picture.webp({ quality: 78 }),
  // As close to the original as that WebP.
  avif: (picture) => picture.avif({ quality: 50, effort: 3 }),
  // For other portals, many of which take nothing newer.
  jpg: (picture) => picture.flatten({ background: '#fff' }).jpeg({ quality: 85 }),
};

/** Public pictures by id. A smaller size is made when it is first asked for, and kept. */
export function createImageStore(files: FileStore) {
  sharp.cache(false);
  const sizesInProgress = new Map<string, Promise<Buffer | undefined>>();

  /** For pictures that Terrace made itself. Uploads go through `withUploads`. */
  async function save(webp: Uint8Array, party = 'site'): Promise<string> {
    const image = await queuePicture({ party }, () => newImageId(webp));
    await files.put(keyOf(image), webp);
    return image;
  }

  const remove = (image: string) => files.remove(`images/${image}`);

  /** Runs work that stores photos, and removes them again if it fails. */
  async function withUploads<Result>(work: (upload: Upload) => Promise<Result>): Promise<Result> {
    const uploads: Promise<string>[] = [];
    try {
      return await work((file, field, rules) => {
        const stored = convertPhoto(file, field, rules).then((webp) => save(webp, senderOf(file)));
        uploads.push(stored);
        return stored;
      });
    } catch (error) {
      await Promise.allSettled(uploads.map((stored) => stored.then(remove)));
      throw error;
    }
  }

  async function makeSize(image: string, width: number | undefined, ending: Ending) {
    const full = await files.read(keyOf(image));
    if (!full) return undefined;
    const sized = sharp(full).resize({ width, withoutEnlargement: true });
    const bytes = await ENCODERS[ending](sized).toBuffer();
    await files.put(keyOf(image, width, ending), bytes);
    // The picture may have been deleted meanwhile.
    if (!(await files.read(keyOf(image)))) await remove(image);
    return bytes;
  }

  const readIfMade = (image: string, width: number, ending: Ending) =>
    files.read(keyOf(image, width, ending));

  /** A size that has yet to be made waits for the turn of `party`. */
  async function read(image: string, width?: number, party = 'site', ending: Ending = 'webp') {
    const key = keyOf(image, width, ending);
    const stored = await files.read(key);
    if (stored || key === keyOf(image)) return stored;
    // Everybody who asks for a new size meanwhile shares one place in the queue.
    const making =
      sizesInProgress.get(key) ??
      queuePicture({ party }, () => makeSize(image, width, ending)).finally(() =>
        sizesInProgress.delete(key),
      );
    sizesInProgress.set(key, making);
    return making;
  }

  return { save, remove, withUploads, read, readIfMade };
}
