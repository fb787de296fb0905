import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { rspack } from '@rspack/core';
import { PAGE_FORMAT, SHELL_NAME, shellManifest } from '@terrace/contracts/core/manifest';
import { consoleNamespace } from '@terrace/contracts/rules/languages';
import { browserConfig, serverConfig } from './base-config.ts';
import { type Preset, withDefaults } from './build-options.ts';
import { findContractUses } from './contract-usage.ts';
import { describeContracts } from './describe-contracts.ts';
import { linksIn, readOutput } from './describe-output.ts';
import { federated } from './federation.ts';
import { installedFolder, readPackage } from './package-info.ts';
import { publishLabels } from './publish-labels.ts';
import { installedVersions, providedByShell } from './shared-libraries.ts';
import { withPrivateMaps } from './source-maps.ts';
import { withManifest } from './write-manifest.ts';

const SCOPE = 'terrace_shell';

// Files of their own rather than entries, since every entry would carry the shared libraries.
const STARTERS = ['before-start', 'after-picture', 'start-guard'];
const starterRule = {
  test: new RegExp(`(${STARTERS.join('|')})\\.ts$`),
  type: 'asset/resource',
  generator: { filename: '[name].[contenthash:8].js' },
};

const fontRule = {
  test: /\.woff2$/,
  loader: fileURLToPath(new URL('font-loader.js', import.meta.url)),
};

/** Chromium then compiles the shell on another thread as it arrives, and not as each function is called. */
const compileAhead = () =>
  new rspack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /^(shell|libraries)\.\w+\.js$/,
    // After the minifier, which would drop it.
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });

/**
 * Two thirds of the shell, as a file of its own. On a slow line the other file then arrives about a
 * round trip before this one, which is when `after-picture.ts` asks for the remote.
 */
const libraries = {
  name: 'libraries',
  test: /[\\/]node_modules[\\/](react(-dom|-redux)?|scheduler|@reduxjs|redux|immer|reselect|single-spa)[\\/]/,
  chunks: 'initial',
  enforce: true,
} as const;

const exportsOf = async (file: string) =>
  Object.keys((await import(pathToFileURL(file).href)) as object);

/** Builds the host: the script that starts a page, the frame's server bundle, and the renderer. */
export const shellPreset =
  (): Preset =>
  async (...given) => {
    const options = withDefaults(...given);
    const { folder } = options;
    const base = browserConfig(options, SCOPE);
    const { splitChunks } = base.optimization;
    const ui = installedFolder('@terrace/ui', folder);
    const sdk = installedFolder('@terrace/sdk', folder);
    const labels = publishLabels({
      shell: join(folder, 'src/frame/labels'),
      ui: join(ui, 'src/labels'),
      [consoleNamespace('ui')]: join(ui, 'src/console/labels'),
      format: join(sdk, 'src/format'),
    });
    const browser = federated(
      {
        ...base,
        entry: {
          shell: [...STARTERS.map((name) => `./src/browser/${name}.ts`), './src/browser/main.tsx'],
        },
        module: { rules: [...base.module.rules, starterRule, fontRule] },
        optimization: {
          ...base.optimization,
          splitChunks: { ...splitChunks, cacheGroups: { ...splitChunks.cacheGroups, libraries } },
        },
        plugins: [...base.plugins, labels, compileAhead()],
      },
      'shell',
      { name: SCOPE, manifest: false, shared: providedByShell(folder) },
    );
    const server = {
      ...serverConfig(options, SCOPE),
      entry: {
        frame: './src/frame/render-document.tsx',
        renderer: './src/server/renderer-process.ts',
      },
    };

    const configs = [withPrivateMaps(browser, options), server];
    return withManifest(configs, options.output, async (built) => {
      // The sdk runs in the shell, so its calls and events are the shell's.
      const sources = [folder, sdk];
      const uses = await Promise.all(sources.map((root) => findContractUses(join(root, 'src'))));
      const entryFiles = built.filesOf('shell');
      const scripts = entryFiles.filter((file) => file.endsWith('.js'));
      const { code, weigh } = await readOutput(options.output, Object.keys(built.files));
      return shellManifest.parse({
        format: 1,
        name: SHELL_NAME,
        version: options.version ?? readPackage(folder).version,
        container: SCOPE,
        entry: scripts.at(-1),
        scripts,
        styles: entryFiles.filter((file) => file.endsWith('.css')),
        serverBundle: 'server/frame.cjs',
        pageFormat: PAGE_FORMAT,
        routes: [],
        menu: [],
        fills: [],
        console: null,
        shared: {},
        provides: installedVersions(folder),
        sdkExports: await exportsOf(join(sdk, 'src/index.ts')),
        ...describeContracts(uses.flat(), code),
        // The logo's link. In code, a lone slash could be anything.
        links: ['/', ...linksIn(code)],
        weight: weigh([entryFiles]),
        files: built.files,
      });
    });
  };
