import { createHash } from 'node:crypto';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { type MultiStats, rspack } from '@rspack/core';
import type { BuildOptions, BuildPlan, Preset } from './build-options.ts';

async function hashFiles(output: string): Promise<Record<string, string>> {
  const entries = await readdir(output, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && entry.parentPath !== output)
    .map((entry) => join(entry.parentPath, entry.name));
  const files: Record<string, string> = {};
  for (const path of paths.sort()) {
    const digest = createHash('sha384')
      .update(await readFile(path))
      .digest('base64');
    files[relative(output, path).replaceAll('\\', '/')] = `sha384-${digest}`;
  }
  return files;
}

async function prepare(options: BuildOptions) {
  const configFile = pathToFileURL(join(options.folder, 'rspack.config.ts')).href;
  const { default: preset } = (await import(configFile)) as { default: Preset };
  const plan = await preset(options);
  await rm(options.output, { recursive: true, force: true });
  return { plan, compiler: rspack(plan.server ? [plan.browser, plan.server] : [plan.browser]) };
}

/** The manifest is written last and whole, so a folder that has one is a complete build. */
async function writeManifest(plan: BuildPlan, { stats }: MultiStats, output: string) {
  const problems = stats.filter((result) => result.hasErrors() || result.hasWarnings());
  if (problems[0]) throw new Error(problems[0].toString('errors-warnings'));

  const groups = stats[0]?.toJson({ all: false, chunkGroups: true }).namedChunkGroups ?? {};
  const manifest = await plan.describe({
    files: await hashFiles(output),
    filesOf: (name) => groups[name]?.assets?.map((asset) => `browser/${asset.name}`) ?? [],
  });
  const file = join(output, 'manifest.json');
  await writeFile(`${file}.partial`, `${JSON.stringify(manifest, null, 2)}\n`);
  await rename(`${file}.partial`, file);
}

export async function build(options: BuildOptions): Promise<void> {
  const { plan, compiler } = await prepare(options);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (stats) await writeManifest(plan, stats, options.output);
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}

/** Builds now and after every edit, and tells `report` how each build ended. */
export async function watch(options: BuildOptions, report: (error?: unknown) => void) {
  const { plan, compiler } = await prepare(options);
  // A rebuild reports only the compilers that ran, while the manifest needs the state of all.
  let latest: MultiStats | undefined;
  let writing = Promise.resolve();
  compiler.hooks.done.tap('terrace', (stats) => {
    latest = stats;
  });
  const watcher = compiler.watch({ aggregateTimeout: 50 }, (error) => {
    const stats = latest;
    if (error || !stats) return report(error);
    writing = writing
      .then(() => writeManifest(plan, stats, options.output))
      .then(() => report(), report);
  });
  return promisify(watcher.close.bind(watcher));
}
