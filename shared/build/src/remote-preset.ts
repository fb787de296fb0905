import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { type Configuration, rspack } from '@rspack/core';
import {
  type RemoteDeclaration,
  remoteManifest,
  remoteVersion,
} from '@terrace/contracts/core/manifest';
import { exposedFill, exposedPage } from '@terrace/contracts/rules/exposed-modules';
import { z } from 'zod';
import { browserConfig, serverConfig, shortHash } from './base-config.ts';
import type { BuildOptions, BuiltFiles, Customise, Preset } from './build-options.ts';
import { findContractUses } from './contract-usage.ts';
import { describeContracts } from './describe-contracts.ts';
import { emitEnglishLabels } from './english-labels.ts';
import { readPackage } from './package-info.ts';
import { acceptedRanges, takenFromShell } from './shared-libraries.ts';

const ENTRY = 'remoteEntry.js';

interface Remote extends BuildOptions, RemoteDeclaration {
  version: string;
  container: string;
}

const sourceOf = ({ folder }: Remote, module: string) => join(folder, 'src', module);
const chunkName = (module: string) => module.replace(/^\.\/|\.tsx?$/g, '').replace(/\W+/g, '-');

function remoteBrowserConfig(remote: Remote): Configuration {
  const expose = (key: string, module: string) =>
    [`./${key}`, { import: sourceOf(remote, module), name: chunkName(module) }] as const;
  const federation = new rspack.container.ModuleFederationPluginV1({
    name: remote.container,
    filename: ENTRY,
    exposes: Object.fromEntries([
      ...remote.routes.map(({ path, page }) => expose(exposedPage(path), page)),
      ...(remote.fills ?? []).map(({ slot, component }) =>
        expose(exposedFill(slot.name), component),
      ),
    ]),
    shared: takenFromShell(),
  });
  const base = browserConfig(remote, remote.container);
  const labels = emitEnglishLabels({ [remote.name]: sourceOf(remote, 'labels') });
  return { ...base, entry: {}, plugins: [...base.plugins, federation, labels] };
}

/** Only public pages are rendered on the server. A remote without any has no server bundle. */
function remoteServerConfig(remote: Remote): Configuration | undefined {
  const routes = remote.routes.filter(({ access = 'public' }) => access === 'public');
  if (routes.length === 0) return undefined;

  const entry = join(remote.folder, 'server-entry.js');
  const source = [
    `import { createRenderer } from '@terrace/sdk/server';`,
    ...routes.map(
      ({ page }, index) =>
        `import * as page${index} from ${JSON.stringify(sourceOf(remote, page))};`,
    ),
    `export const render = createRenderer({`,
    ...routes.map(({ path }, index) => `${JSON.stringify(path)}: page${index},`),
    `});`,
  ];
  return {
    ...serverConfig(remote, remote.container),
    entry: { render: entry },
    plugins: [new rspack.experiments.VirtualModulesPlugin({ [entry]: source.join('\n') })],
  };
}

async function describeRemote(remote: Remote, built: BuiltFiles) {
  const { name, version, container, labels, routes, menu = [], fills = [] } = remote;
  const paths = Object.keys(built.files);
  const manifest = remoteManifest.safeParse({
    format: 1,
    name,
    version,
    container,
    entry: `browser/${ENTRY}`,
    styles: paths.filter((path) => path.endsWith('.css')),
    serverBundle: paths.find((path) => path === 'server/render.cjs'),
    routes: routes.map(({ path, page, access = 'public' }) => ({
      path,
      access,
      scripts: built.filesOf(chunkName(page)).filter((file) => file.endsWith('.js')),
    })),
    menu: menu.map(({ label, access = 'public', ...entry }) => ({
      ...entry,
      access,
      labelKey: `${name}.${label}`,
      label: labels[label],
    })),
    fills: fills.map(({ slot, order = 0, access = 'public' }) => ({
      slot: slot.name,
      order,
      access,
    })),
    ...describeContracts(await findContractUses(join(remote.folder, 'src')), fills),
    shared: acceptedRanges(remote.folder),
    files: built.files,
  });
  if (manifest.success) return manifest.data;
  throw new Error(`src/manifest.ts is not valid:\n${z.prettifyError(manifest.error)}`);
}

async function readRemote(options: BuildOptions): Promise<Remote> {
  const manifestFile = pathToFileURL(join(options.folder, 'src/manifest.ts')).href;
  const { default: declaration } = (await import(manifestFile)) as { default: RemoteDeclaration };
  const version = options.version ?? readPackage(options.folder).version;
  if (!remoteVersion.safeParse(version).success) {
    throw new Error(`"${version}" is not a semantic version such as 1.4.0 or 1.4.0-beta.1.`);
  }
  const { name } = declaration;
  const container = `terrace_${name.replaceAll('-', '_')}_${shortHash(`${name}@${version}`)}`;
  return { ...options, ...declaration, version, container };
}

/** Builds a remote from its `src/manifest.ts`: for the browser, for the server, and its manifest. */
export const remotePreset =
  (customise: Customise = (config) => config): Preset =>
  async (options) => {
    const remote = await readRemote(options);
    const server = remoteServerConfig(remote);
    return {
      browser: customise(remoteBrowserConfig(remote), 'browser'),
      server: server && customise(server, 'server'),
      describe: (built) => describeRemote(remote, built),
    };
  };
