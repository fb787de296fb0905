import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type RemoteManifest, remoteManifest } from '@terrace/contracts/core/manifest';
import { errorCode, errorMessage, PlainError } from '@terrace/infra/plain-error';
import { z } from 'zod';

export async function readJson(file: string, advice = ''): Promise<unknown> {
  try {
    return JSON.parse(await readFile(file, 'utf8'));
  } catch (error) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes(String(errorCode(error)));
    throw new PlainError(
      isMissing
        ? `There is no ${file}. ${advice}`.trim()
        : `Cannot read ${file}: ${errorMessage(error)}.`,
    );
  }
}

export const readManifestJson = (folder: string) =>
  readJson(join(folder, 'manifest.json'), 'Give the dist folder that "npm run build" makes.');

export async function readManifest(folder: string): Promise<RemoteManifest> {
  const parsed = remoteManifest.safeParse(await readManifestJson(folder));
  if (parsed.success) return parsed.data;
  throw new PlainError(
    `${folder} does not hold a remote's manifest:\n${z.prettifyError(parsed.error)}`,
  );
}

/** A built remote: its manifest, and every file that the manifest lists. */
export async function readBuild(folder: string) {
  const manifest = await readManifest(folder);
  const contents = new Map<string, Buffer>();
  for (const file of Object.keys(manifest.files)) {
    const bytes = await readFile(join(folder, file)).catch(() => {
      throw new PlainError(`${join(folder, file)} is missing. Build the remote again.`);
    });
    contents.set(file, bytes);
  }
  return { manifest, contents };
}
