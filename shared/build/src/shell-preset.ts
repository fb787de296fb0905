import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import type { ShellManifest } from '@terrace/contracts/core/manifest';
import { browserConfig, serverConfig } from './base-config.ts';
import type { Preset } from './build-options.ts';
import { findContractUses } from './contract-usage.ts';
import { describeContracts } from './describe-contracts.ts';
import { emitEnglishLabels } from './english-labels.ts';
import { installedFolder } from './package-info.ts';
import { installedVersions, providedByShell } from './shared-libraries.ts';

const SCOPE = 'terrace_shell';

// A file of its own rather than an entry, since every entry would carry the shared libraries.
const STARTER = './src/browser/after-picture.ts';
const starterRule = {
  test: /after-picture\.ts$/,
  type: 'asset/resource',
  generator: { filename: '[name].[contenthash:8].js' },
};

const fontRule = {
  test: /\.woff2$/,
  loader: fileURLToPath(new URL('font-loader.js', import.meta.url)),
};

/** Builds the host: the script that starts a page, the frame's server bundle, and the renderer. */
export const shellPreset = (): Preset => async (options) => {
  const { folder } = options;
  const base = browserConfig(options, SCOPE);
  const federation = new rspack.container.ModuleFederationPluginV1({
    name: SCOPE,
    shared: providedByShell(folder),
  });

  const labels = emitEnglishLabels({
    shell: join(folder, 'src/frame/labels'),
    ui: join(installedFolder('@terrace/ui', folder), 'src/labels'),
    format: join(installedFolder('@terrace/sdk', folder), 'src/format'),
  });

  return {
    browser: {
      ...base,
      entry: { shell: [STARTER, './src/browser/main.tsx'] },
      module: { rules: [...base.module.rules, starterRule, fontRule] },
      plugins: [...base.plugins, federation, labels],
    },
    server: {
      ...serverConfig(options, SCOPE),
      entry: {
        frame: './src/frame/render-document.tsx',
        renderer: './src/server/renderer-process.ts',
      },
    },
    async describe(built): Promise<ShellManifest> {
      // The sdk runs in the shell, so its calls and events are the shell's.
      const sources = [folder, installedFolder('@terrace/sdk', folder)];
      const uses = await Promise.all(sources.map((root) => findContractUses(join(root, 'src'))));
      const entryFiles = built.filesOf('shell');
      return {
        scripts: entryFiles.filter((file) => file.endsWith('.js')),
        styles: entryFiles.filter((file) => file.endsWith('.css')),
        provides: installedVersions(folder),
        ...describeContracts(uses.flat()),
        files: built.files,
      };
    },
  };
};
