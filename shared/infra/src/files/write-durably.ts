import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export const isPartialFile = (name: string) => /\.[\da-f-]{36}\.partial$/.test(name);

async function flushFolder(path: string) {
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/**
 * Writes a whole file or none, and resolves once a power cut would not lose it. `check` can refuse
 * the finished file before it takes its name.
 */
export async function writeDurably(
  path: string,
  content: Uint8Array | AsyncIterable<Uint8Array>,
  { mode, check }: { mode?: number; check?: (draft: string) => Promise<unknown> } = {},
): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  const firstNewFolder = await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, content, { mode, flush: true });
    await check?.(partial);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }

  // A name is an entry in the folder above it, for the file and for each folder made on the way.
  for (let entry = path; ; entry = dirname(entry)) {
    await flushFolder(dirname(entry));
    if (entry.length <= (firstNewFolder ?? path).length) return;
  }
}
