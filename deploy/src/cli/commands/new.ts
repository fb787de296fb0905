import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { readPackage } from '@terrace/build/package-info';
import { remoteName } from '@terrace/contracts/core/manifest';
import { PlainError } from '@terrace/infra/plain-error';
import { PROJECT_ROOT } from '../../site/project.ts';
import { printResult } from '../output.ts';

const TEMPLATES = join(PROJECT_ROOT, 'deploy/templates');
const TRANSLATIONS = join(PROJECT_ROOT, 'api/src/features/settings/translations');
const SHARED_PACKAGES = ['contracts', 'sdk', 'ui', 'build'];
const RESERVED = ['shell', 'api', 'ui', 'format', 'error', 'healthz', 'readyz'];

function npm(command: string, cwd: string) {
  // Its output goes to standard error, which keeps the result alone on standard output.
  const { status } = spawnSync(`npm ${command} --loglevel=error`, {
    cwd,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new PlainError(`"npm ${command}" failed in ${cwd}.`);
}

/** The template is itself a remote named "starter", so it is linted and type-checked with the rest. */
async function copyTemplate(template: string, folder: string, name: string) {
  const title = name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  const source = join(TEMPLATES, template);
  for (const entry of await readdir(source, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    // npm leaves files with these names out of a package, so the template spells them otherwise.
    const target = join(
      folder,
      relative(source, path).replace(/^dot-/, '.').replace('starter', name),
    );
    await mkdir(dirname(target), { recursive: true });
    await writeFile(
      target,
      (await readFile(path, 'utf8')).replaceAll('starter', name).replaceAll('Starter', title),
    );
  }
}

/** The shared packages as dependencies: workspaces here, and tarballs in a repository of its own. */
async function sharedDependencies(folder: string, isStandalone: boolean) {
  const ranges: Record<string, string> = {};
  for (const name of SHARED_PACKAGES) {
    const { version } = readPackage(join(PROJECT_ROOT, 'shared', name));
    ranges[`@terrace/${name}`] = isStandalone
      ? `file:vendor/terrace-${name}-${version}.tgz`
      : `^${version}`;
  }
  if (isStandalone) {
    const sources = SHARED_PACKAGES.map((name) =>
      JSON.stringify(join(PROJECT_ROOT, 'shared', name)),
    );
    await mkdir(join(folder, 'vendor'));
    npm(`pack ${sources.join(' ')}`, join(folder, 'vendor'));
  }
  return ranges;
}

async function describePackage(name: string, folder: string, isStandalone: boolean) {
  const { '@terrace/build': build, ...shared } = await sharedDependencies(folder, isStandalone);
  const { react } = readPackage(join(PROJECT_ROOT, 'shared/sdk')).peerDependencies;
  const { 'lucide-react': icons } = readPackage(join(PROJECT_ROOT, 'shared/ui')).dependencies;
  const ownTools = ['@types/node', '@types/react', '@types/react-dom', 'typescript', 'vitest'];
  const tools = Object.entries(readPackage(PROJECT_ROOT).devDependencies).filter(
    ([tool]) => isStandalone && ownTools.includes(tool),
  );
  return {
    name: `@terrace/mfe-${name}`,
    version: '0.1.0',
    private: true,
    type: 'module',
    scripts: {
      build: 'terrace-build',
      ...(isStandalone && { test: 'vitest run', typecheck: 'tsc' }),
    },
    dependencies: { ...shared, 'lucide-react': icons, react },
    devDependencies: { '@terrace/build': build, ...Object.fromEntries(tools) },
  };
}

export async function createRemote(
  given: string,
  { dir, install }: { dir?: string; install: boolean },
): Promise<void> {
  const name = given.replace(/^mfe-/, '');
  if (!remoteName.safeParse(name).success || RESERVED.includes(name)) {
    throw new PlainError(
      `"${given}" cannot name a remote. Use lower-case letters, digits and hyphens, and none of: ${RESERVED.join(', ')}.`,
    );
  }
  const isStandalone = dir !== undefined || relative(PROJECT_ROOT, process.cwd()).startsWith('..');
  const folder = resolve(dir ?? join(isStandalone ? '.' : PROJECT_ROOT, `mfe-${name}`));
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== '.git'))
    throw new PlainError(`${folder} is not empty.`);

  await copyTemplate('remote', folder, name);
  if (isStandalone) await copyTemplate('repository', folder, name);
  // This repository's tests want every label in every built-in language.
  else await copyTemplate('translations', TRANSLATIONS, name);
  await writeFile(
    join(folder, 'package.json'),
    `${JSON.stringify(await describePackage(name, folder, isStandalone), null, 2)}\n`,
  );
  if (install) npm('install --no-audit --ignore-scripts', isStandalone ? folder : PROJECT_ROOT);

  const path = relative(process.cwd(), folder) || '.';
  printResult({ name, folder }, () => [
    `Made the remote "${name}" in ${path}. Next:`,
    `  terrace dev ${path} --against http://localhost:3000`,
    `  npm run build ${isStandalone ? '--prefix' : '-w'} ${path}`,
    `  terrace publish ${path}/dist`,
    `  terrace release ${name}@0.1.0 --env staging`,
  ]);
}
