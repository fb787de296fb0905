import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { shellManifest } from '@terrace/contracts/core/manifest';
import type { Infra } from '@terrace/infra/open-infra';
import { type StaticFile, staticFile } from '@terrace/infra/static-file';
import type { DocumentInput, FrameBundle } from '../page-data.ts';

export const SHELL_ASSETS_PATH = '/_terrace/shell/';

export type ShellBuild = Awaited<ReturnType<typeof loadShellBuild>>;

/** Reads the built shell into memory, so that building again does not disturb a running server. */
export async function loadShellBuild(
  folder: string,
  { config, files: store }: Pick<Infra, 'config' | 'files'>,
) {
  const manifest = shellManifest.parse(
    JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')),
  );
  const browserFiles = Object.keys(manifest.files).filter((file) => file.startsWith('browser/'));

  const files = new Map<string, StaticFile>();
  for (const file of browserFiles) {
    const name = basename(file);
    const bytes = await readFile(join(folder, file));
    // The best compression of a script takes a second, which the first visitor should not wait for.
    files.set(name, staticFile(name, bytes, 'quick'));
    if (name.endsWith('.map')) continue;
    await store.put(`shell/${name}`, bytes);
    const best = staticFile(name, bytes, 'best');
    if (bytes.length < 1e6 && /\.(js|css)$/.test(name))
      void best.encoded('br').then(() => files.set(name, best));
  }

  /** A tab that was opened under an earlier shell still asks for that one's files. */
  async function file(name: string): Promise<StaticFile | undefined> {
    const bytes =
      !files.has(name) && /^\w[\w.-]{0,100}$/.test(name) && (await store.read(`shell/${name}`));
    return bytes ? staticFile(name, bytes, 'quick') : files.get(name);
  }

  const require = createRequire(import.meta.url);
  const frameFile = require.resolve(join(folder, 'server/frame.cjs'));
  const frame = require(frameFile) as FrameBundle;
  // In development the same file is loaded again after each edit.
  delete require.cache[frameFile];

  const urlOf = (path: string) => (config.assetUrl ?? '') + SHELL_ASSETS_PATH + basename(path);
  const font = browserFiles.find((path) => path.includes('inter-latin-wght'));
  const starter = browserFiles.find((path) => /\/after-picture\.\w+\.js$/.test(path));
  const assets: DocumentInput['shell'] = {
    starter: starter && urlOf(starter),
    scripts: manifest.scripts.map(urlOf),
    styles: manifest.styles.map(urlOf),
    font: font && urlOf(font),
  };
  return {
    manifest,
    file,
    assets,
    frame,
    rendererScript: join(folder, 'server/renderer.cjs'),
  };
}
