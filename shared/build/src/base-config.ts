import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Configuration, rspack, type RuleSetRule } from '@rspack/core';
import type { BuildOptions } from './build-options.ts';
import { CONTRACT_FILE, handlesSource } from './contract-modules.ts';

const BROWSERS = ['chrome >= 122', 'edge >= 122', 'firefox >= 128', 'safari >= 16.4'];

/** Below `browser/`, the build of a remote's staff screens. */
export const CONSOLE_FOLDER = 'console';

export const shortHash = (text: string) =>
  createHash('sha256').update(text).digest('hex').slice(0, 6);

const contractRule: RuleSetRule = {
  test: CONTRACT_FILE,
  loader: fileURLToPath(new URL('contract-loader.js', import.meta.url)),
  options: { transform: handlesSource },
  sideEffects: false,
};

export const scriptRule = (react = {}) => ({
  test: /\.tsx?$/,
  exclude: CONTRACT_FILE,
  loader: 'builtin:swc-loader',
  options: {
    detectSyntax: 'auto',
    jsc: {
      target: 'es2022',
      transform: { react: { runtime: 'automatic', development: false, ...react } },
    },
  },
});

/** Class names depend on `scope` and the file, so they are the same in browser and server builds. */
function cssLoader(folder: string, scope: string, exportOnlyLocals: boolean) {
  const getLocalIdent = ({ resourcePath }: { resourcePath: string }, _: string, name: string) =>
    `${name}_${shortHash(`${scope}:${relative(folder, resourcePath).replaceAll('\\', '/')}`)}`;
  return {
    loader: createRequire(import.meta.url).resolve('css-loader'),
    options: {
      url: !exportOnlyLocals,
      modules: {
        auto: true,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals,
        getLocalIdent,
      },
    },
  };
}

function commonConfig({ folder, mode }: BuildOptions) {
  return {
    context: folder,
    mode,
    performance: false,
    lazyCompilation: false,
    // The default for development uses eval, which the site's content security policy forbids.
    devtool: mode === 'development' && 'cheap-module-source-map',
  } satisfies Configuration;
}

/** `scope` names the package and version, and keeps its chunks and class names apart from others'. */
export function browserConfig(
  options: BuildOptions,
  scope: string,
  scripts: RuleSetRule = scriptRule(),
) {
  return {
    ...commonConfig(options),
    name: 'browser',
    target: ['web', 'es2022'],
    output: {
      path: join(options.output, 'browser'),
      clean: { keep: CONSOLE_FOLDER },
      uniqueName: scope,
      publicPath: 'auto',
      filename: '[name].[contenthash:8].js',
      chunkFilename: '[name].[contenthash:8].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      chunkLoadingGlobal: `${scope}_chunks`,
      chunkLoadTimeout: 15_000,
      crossOriginLoading: 'anonymous',
    },
    // RxJS would otherwise come as ES5, with its helpers.
    resolve: { conditionNames: ['es2015', '...'] },
    module: {
      rules: [
        contractRule,
        scripts,
        {
          test: /\.css$/,
          type: 'javascript/auto',
          use: [rspack.CssExtractRspackPlugin.loader, cssLoader(options.folder, scope, false)],
        },
      ],
    },
    optimization: {
      // The shortest names. Stable ones would gain nothing, since each version has its own addresses.
      ...(options.mode === 'production' && {
        moduleIds: 'natural',
        chunkIds: 'natural',
        mangleExports: 'size',
      }),
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({
          minimizerOptions: { ecma: 2022, compress: { passes: 3 } },
        }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
      splitChunks: {
        // Small chunks compress badly, and each adds its hash to the entry.
        minSize: 60_000,
        cacheGroups: {
          // One stylesheet, which the shell loads, so the order of rules never depends on the route.
          styles: { name: 'styles', type: 'css/mini-extract', chunks: 'all', enforce: true },
        },
      },
    },
    plugins: [
      new rspack.CssExtractRspackPlugin({
        filename: '[name].[contenthash:8].css',
        chunkFilename: '[name].[contenthash:8].css',
        ignoreOrder: true,
        runtime: false,
      }),
      // As in the manifest, or browsers would not use the chunks that a page preloads.
      new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ['sha384'], htmlPlugin: false }),
    ],
  } satisfies Configuration;
}

/** Self-contained CommonJS files, with their own React, that need no `node_modules` to run. */
export function serverConfig(options: BuildOptions, scope: string) {
  return {
    ...commonConfig(options),
    name: 'server',
    target: 'node20',
    devtool: false,
    output: {
      path: join(options.output, 'server'),
      clean: true,
      filename: '[name].cjs',
      library: { type: 'commonjs2' },
      asyncChunks: false,
    },
    // Requests on the server go through the shell, so the browser's client is left out.
    resolve: { alias: { axios: false } },
    module: {
      rules: [
        contractRule,
        scriptRule(),
        { test: /\.css$/, type: 'javascript/auto', use: [cssLoader(options.folder, scope, true)] },
      ],
    },
  } satisfies Configuration;
}
