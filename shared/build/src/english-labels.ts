import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { rspack, type RspackPluginFunction } from '@rspack/core';
import { LABELS_FILE } from '@terrace/contracts/rules/languages';

/** A folder's `en.json` and its parts, with each key under the namespace. */
function readEnglish(namespace: string, folder: string) {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .filter((file) => /^en\.(.+\.)?json$/.test(file))
    .flatMap((file) =>
      Object.entries(
        JSON.parse(readFileSync(join(folder, file), 'utf8')) as Record<string, string>,
      ),
    )
    .map(([key, label]) => [`${namespace}.${key}`, label] as const);
}

/** Publishes a build's English labels as a file, from which operators translate it. */
export const emitEnglishLabels =
  (foldersByNamespace: Record<string, string>): RspackPluginFunction =>
  (compiler) =>
    compiler.hooks.thisCompilation.tap('english-labels', (compilation) =>
      compilation.hooks.processAssets.tap('english-labels', () => {
        const labels = Object.entries(foldersByNamespace).flatMap(([namespace, folder]) =>
          readEnglish(namespace, folder),
        );
        const json = JSON.stringify(Object.fromEntries(labels));
        compilation.emitAsset(basename(LABELS_FILE), new rspack.sources.RawSource(json));
      }),
    );
