import type { Configuration } from '@rspack/core';

export interface BuildOptions {
  /** The package to build. */
  folder: string;
  output: string;
  mode: 'production' | 'development';
  /** Overrides the version in `package.json`. */
  version?: string;
}

/** What a package's `rspack.config.ts` exports by default. */
export type Preset = (options: BuildOptions) => Promise<BuildPlan>;

export interface BuildPlan {
  browser: Configuration;
  server?: Configuration;
  /** Makes `manifest.json` from what was built. */
  describe(built: BuiltFiles): Promise<object>;
}

export interface BuiltFiles {
  /** Integrity hashes by path, relative to the output folder. */
  files: Record<string, string>;
  /** The browser files that a named entry or chunk needs. */
  filesOf(chunkGroup: string): string[];
}

/** A team's own change to the preset, such as one more loader. It applies to both builds. */
export type Customise = (config: Configuration, target: 'browser' | 'server') => Configuration;
