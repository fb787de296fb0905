import type { RemoteManifest } from './manifest.ts';

export interface Asset {
  url: string;
  integrity: string;
}

/** One remote as the browser needs it: where its files are, and what it puts on the site. */
export interface LiveRemote extends Pick<
  RemoteManifest,
  'name' | 'version' | 'container' | 'menu' | 'fills'
> {
  entry: Asset;
  styles: Asset[];
  routes: Omit<RemoteManifest['routes'][number], 'scripts'>[];
}

/** The versions that one request sees. */
export interface Release {
  env: string;
  remotes: RemoteManifest[];
}

/** What the page server needs from the registry. */
export interface ReleaseSource {
  resolve(request: { hostname: string }): Promise<Release>;
  /** The address from which browsers fetch one of a version's files. */
  assetUrl(remote: RemoteManifest, file: string): string;
  /** A file's bytes, checked against the manifest's hash. */
  readFile(remote: RemoteManifest, file: string): Promise<Uint8Array>;
}
