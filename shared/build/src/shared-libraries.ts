import { installedFolder, readPackage } from './package-info.ts';

/** The modules that a page has exactly one copy of, each with the package that it belongs to. */
const SINGLETONS = {
  react: 'react',
  'react/jsx-runtime': 'react',
  'react-dom': 'react-dom',
  'react-dom/client': 'react-dom',
  '@reduxjs/toolkit': '@reduxjs/toolkit',
  'react-redux': 'react-redux',
  '@terrace/sdk': '@terrace/sdk',
};

const PACKAGES = [...new Set(Object.values(SINGLETONS))];

const byModule = <Value>(configure: (packageName: string) => Value) =>
  Object.fromEntries(Object.entries(SINGLETONS).map(([module, name]) => [module, configure(name)]));

export const installedVersions = (folder: string) =>
  Object.fromEntries(
    PACKAGES.map((name) => [name, readPackage(installedFolder(name, folder)).version]),
  );

/** What a remote accepts: the range in its `package.json`, or else in the sdk's. */
export function acceptedRanges(folder: string): Record<string, string> {
  const sdk = readPackage(installedFolder('@terrace/sdk', folder));
  const declared = { ...sdk.peerDependencies, ...readPackage(folder).dependencies };
  const installed = installedVersions(folder);
  return Object.fromEntries(
    PACKAGES.map((name) => {
      // A tarball or a git address is not a range.
      const range = declared[name]?.match(/^[^:/]+$/)?.[0];
      return [name, range ?? `^${installed[name]}`];
    }),
  );
}

export function providedByShell(folder: string) {
  const versions = installedVersions(folder);
  return byModule((name) => ({
    singleton: true,
    eager: true,
    version: versions[name],
    requiredVersion: false as const,
  }));
}

/** A remote carries no copy of its own. Ranges are checked at release, not in visitors' browsers. */
export const takenFromShell = () =>
  byModule(() => ({ singleton: true, import: false as const, requiredVersion: false as const }));
