// A tar stream in which every entry is followed, within a thousand, by its checksum.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { errorMessage, PlainError } from '@terrace/infra/plain-error';
import tar from 'tar-stream';
import { damaged } from './backup-format.ts';

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Uint8Array>;
}

/** In the form that `sha256sum --check` reads. */
const CHECKSUMS = 'checksums/';
const CHECKSUMS_PER_LIST = 1000;
/** Holds the number of entries. Without it, a file cut between two entries would look whole. */
const END = 'end';

export const entryOf = (name: string, bytes: Buffer): Entry => ({
  name,
  size: bytes.length,
  content: Readable.from([bytes]),
});

/** Passes an entry's content on, and adds its line to `lines` when all of it has gone by. */
async function* summing({ name, content }: Entry, lines: string[]) {
  const hash = createHash('sha256');
  for await (const chunk of content) {
    hash.update(chunk);
    yield chunk;
  }
  lines.push(`${hash.digest('hex')}  ${name}\n`);
}

async function* withChecksums(entries: AsyncIterable<Entry>) {
  const lines: string[] = [];
  let count = 0;
  const list = () => entryOf(`${CHECKSUMS}${count}.sha256`, Buffer.from(lines.splice(0).join('')));
  for await (const entry of entries) {
    yield { ...entry, content: summing(entry, lines) };
    if (++count % CHECKSUMS_PER_LIST === 0) yield list();
  }
  if (lines.length > 0) yield list();
  yield entryOf(END, Buffer.from(String(count)));
}

export function packArchive(entries: AsyncIterable<Entry>): Readable {
  const pack = tar.pack();
  async function fill() {
    for await (const { name, size, content } of withChecksums(entries))
      await pipeline(content, pack.entry({ name, size, mode: 0o600 }));
    pack.finalize();
  }
  fill().catch((error: Error) => pack.destroy(error));
  return Readable.from(pack, { objectMode: false });
}

async function* readTar(path: string): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const file = createReadStream(path).on('error', (error) =>
    extract.destroy(new PlainError(`Cannot read ${path}: ${errorMessage(error)}.`)),
  );
  file.pipe(extract);
  async function* explained<Item>(items: AsyncIterable<Item>) {
    try {
      yield* items;
    } catch (error) {
      throw error instanceof PlainError ? error : damaged('it is cut short, or not a tar file');
    }
  }
  try {
    for await (const entry of explained(extract)) {
      const { name, size } = entry.header;
      yield { name, size, content: explained(entry as AsyncIterable<Uint8Array>) };
    }
  } finally {
    file.destroy();
  }
}

/** Read each entry to its end. Trust none of them until the last has come without an error. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const lines: string[] = [];
  let count = 0;
  for await (const entry of readTar(path)) {
    if (entry.name === END) {
      if (lines.length > 0 || (await text(entry.content)) !== String(count)) break;
      return;
    }
    if (entry.name.startsWith(CHECKSUMS)) {
      const listed = (await text(entry.content)).split(/(?<=\n)/);
      const wrong = lines.find((line, index) => line !== listed[index]);
      if (wrong) throw damaged(`${wrong.replace(/^\w+ +|\n$/g, '')} does not match its checksum`);
      lines.length = 0;
    } else {
      count++;
      yield { ...entry, content: summing(entry, lines) };
    }
  }
  throw damaged('a part of it is missing');
}
