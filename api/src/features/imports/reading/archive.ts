import { buffer } from 'node:stream/consumers';
import { errorMessage } from '@terrace/infra/plain-error';
import yauzl from 'yauzl';
import { FileProblem } from '../problems.ts';
import type { OpenFile } from './table.ts';

export interface ArchivedFile {
  /** Unpacked, in bytes. */
  size: number;
  open: OpenFile;
}

/** By path, in lower case. */
export type Archive = Map<string, ArchivedFile>;

const MAX_ENTRIES = 50_000;
const MAX_UNPACKED_BYTES = 1024 ** 3;

const damaged = (error: unknown) =>
  error instanceof FileProblem
    ? error
    : new FileProblem(`The ZIP or Excel file is damaged: ${errorMessage(error)}.`);

/** Lists a ZIP's files. Only its packed bytes are held; each file is unpacked as a stream. */
export async function openArchive(open: OpenFile): Promise<Archive> {
  const bytes = await buffer(open());
  const archive: Archive = new Map();
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true });
    if (zip.entryCount > MAX_ENTRIES)
      throw new FileProblem(`The ZIP has more than ${MAX_ENTRIES} files.`);
    for await (const entry of zip.eachEntry()) {
      const { fileName: name, uncompressedSize: size } = entry;
      if (/\/$|(^|\/)(\.|__MACOSX\/)/.test(name)) continue;
      archive.set(name.normalize().toLowerCase(), {
        size,
        async *open() {
          // The library stops at the declared size, so this limit cannot be lied past.
          if (size > MAX_UNPACKED_BYTES)
            throw new FileProblem(`${name} unpacks to more than 1 GB.`);
          try {
            yield* (await zip.openReadStreamPromise(entry)) as AsyncIterable<Uint8Array>;
          } catch (error) {
            throw damaged(error);
          }
        },
      });
    }
  } catch (error) {
    throw damaged(error);
  }
  return archive;
}
