// The `terrace` command for a team's repository: the modules that it reaches, without the site.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { readPackage } from '@terrace/build/package-info';
import { parseSync } from 'oxc-parser';
import { PROJECT_ROOT } from '../site/project.ts';
import type { PackageFiles } from './tarball.ts';

const ENTRY = 'deploy/bin/terrace.js';

/** Private workspaces that it takes modules from. The entry links them, as in any installed Terrace. */
const WORKSPACES = ['shared/infra', 'shell'];
const PRIVATE_PACKAGE = /^@terrace\/(api|infra|shell)\//;

/** A command that needs one of these needs all of Terrace. */
const SITE_ONLY =
  /^api\/|^shared\/infra\/src\/open-infra|^deploy\/src\/(site\/bundled-builds|team\/pack-packages)/;

const LEFT_OUT = `import { PlainError } from '@terrace/infra/plain-error';

throw new PlainError("This needs all of Terrace. A team's copy of the command works with a running site, and cannot make one.");
`;

const FILE_ADDRESS = /new URL\(\s*'([^']+\.\w+)',\s*import\.meta\.url/g;

const read = (file: string) => readFileSync(join(PROJECT_ROOT, file), 'utf8');

/** What a module asks for as it loads, and what only when a command runs. */
function requestsIn(file: string) {
  if (!/\.[jt]sx?$/.test(file)) return { fixed: [], lazy: [] };
  const source = read(file);
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const fixed = [
    ...staticImports
      .filter(({ start }) => !source.startsWith('import type ', start))
      .map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, isType }) =>
        moduleRequest && !isType ? moduleRequest.value : [],
      ),
    ...[...source.matchAll(FILE_ADDRESS)].map(([, path]) => `./${path}`),
  ];
  const lazy = dynamicImports.flatMap(
    ({ moduleRequest: { start, end } }) => /^'(.+)'$/.exec(source.slice(start, end))?.[1] ?? [],
  );
  return { fixed, lazy };
}

/** The project's own file that a request names, if it names one. */
function resolveFile(from: string, request: string) {
  const importer = join(PROJECT_ROOT, from);
  const path = PRIVATE_PACKAGE.test(request)
    ? createRequire(importer).resolve(request)
    : request.startsWith('.') && join(dirname(importer), request);
  return path && existsSync(path) ? relative(PROJECT_ROOT, path).replaceAll('\\', '/') : undefined;
}

function findModules() {
  const requests = new Map<string, ReturnType<typeof requestsIn>>();
  function requestsOf(file: string) {
    const found = requests.get(file) ?? requestsIn(file);
    requests.set(file, found);
    return found;
  }
  const filesFor = (file: string, asked: string[]) =>
    asked.flatMap((request) => resolveFile(file, request) ?? []);

  /** All that loads with a module, or nothing if the site would. */
  function loadedWith(start: string) {
    const files = new Set([start]);
    for (const file of files) {
      if (SITE_ONLY.test(file)) return undefined;
      for (const next of filesFor(file, requestsOf(file).fixed)) files.add(next);
    }
    return files;
  }

  const kept = new Set<string>();
  const starts = new Set([ENTRY]);
  for (const start of starts) {
    for (const file of loadedWith(start) ?? []) {
      kept.add(file);
      for (const next of filesFor(file, requestsOf(file).lazy)) starts.add(next);
    }
  }
  const packages = [...kept]
    .flatMap((file) => Object.values(requestsOf(file)).flat())
    .filter((name) => !name.startsWith('.') && !isBuiltin(name) && !PRIVATE_PACKAGE.test(name))
    .map((name) => name.split('/', name.startsWith('@') ? 2 : 1).join('/'));
  return { kept, leftOut: [...starts].filter((file) => !kept.has(file)), packages };
}

/** `versions` are those of the shared packages that go with it. */
export function commandPackage(versions: Record<string, string>): PackageFiles {
  const { kept, leftOut, packages } = findModules();
  const { version, dependencies } = readPackage(PROJECT_ROOT);
  const used = (ranges: Record<string, string>) =>
    Object.fromEntries(Object.entries(ranges).filter(([name]) => packages.includes(name)));
  const description = {
    name: '@terrace/cli',
    version,
    description: "The terrace command, for a team's own repository",
    type: 'module',
    bin: { terrace: ENTRY },
    workspaces: WORKSPACES,
    dependencies: used(dependencies),
    peerDependencies: used(versions),
  };
  const own = [...kept, ...WORKSPACES.map((folder) => `${folder}/package.json`)];
  return new Map([
    ['package.json', `${JSON.stringify(description, null, 2)}\n`],
    ...own.map((file) => [file, read(file)] as const),
    ...leftOut.map((file) => [file, LEFT_OUT] as const),
  ]);
}
