import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { shellManifest } from '@terrace/contracts/core/manifest';
import { type StaticFile, staticFile } from '@terrace/infra/static-file';
import type { DocumentInput, FrameBundle } from '../page-data.ts';

export const SHELL_ASSETS_PATH = '/_terrace/shell/';

const urlOf = (file: string) => file.replace(/^browser\//, SHELL_ASSETS_PATH);

export type ShellBuild = Awaited<ReturnType<typeof loadShellBuild>>;

/** Reads the built shell into memory, so that building again does not disturb a running server. */
export async function loadShellBuild(folder: string) {
  const manifest = shellManifest.parse(
    JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')),
  );
  const browserFiles = Object.keys(manifest.files).filter((file) => file.startsWith('browser/'));

  const files = new Map<string, StaticFile>();
  for (const file of browserFiles)
    files.set(urlOf(file), staticFile(file, await readFile(join(folder, file))));

  const font = browserFiles.find((file) => file.includes('inter-latin-wght'));
  const assets: DocumentInput['shell'] = {
    scripts: manifest.scripts.map(urlOf),
    styles: manifest.styles.map(urlOf),
    font: font && urlOf(font),
  };
  return {
    manifest,
    files,
    assets,
    frame: createRequire(import.meta.url)(join(folder, 'server/frame.cjs')) as FrameBundle,
    rendererScript: join(folder, 'server/renderer.cjs'),
  };
}
