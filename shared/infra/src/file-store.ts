import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { errorCode } from './plain-error.ts';

/** Files by key, such as `images/ab12/original.webp`. */
export interface FileStore {
  /** Readers see the whole file or none of it. */
  put(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
  read(key: string): Promise<Buffer | undefined>;
  stream(key: string): Promise<Readable | undefined>;
  /** Removes a file, or everything below a key. */
  remove(key: string): Promise<void>;
}

const SAFE_KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function folderStore(root: string): FileStore {
  function pathOf(key: string) {
    if (!SAFE_KEY.test(key)) throw new Error(`Not a file key: ${key}`);
    return join(root, key);
  }

  async function openIfPresent(key: string) {
    try {
      return await open(pathOf(key));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  return {
    async put(key, content) {
      const path = pathOf(key);
      const partial = `${path}.${randomUUID()}.partial`;
      await mkdir(dirname(path), { recursive: true });
      try {
        const source = content instanceof Uint8Array ? Readable.from([content]) : content;
        await pipeline(source, createWriteStream(partial));
        await rename(partial, path);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },
    async read(key) {
      const file = await openIfPresent(key);
      try {
        return await file?.readFile();
      } finally {
        await file?.close();
      }
    },
    stream: async (key) => (await openIfPresent(key))?.createReadStream(),
    remove: (key) => rm(pathOf(key), { recursive: true, force: true }),
  };
}
