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

/** What the testers' toolbar shows. */
export interface MixStatus {
  /** Any published version may be chosen here, without a signed link. */
  isOpen: boolean;
  /** The versions that this browser has chosen, by remote. */
  pinned: Record<string, string>;
  /** Why the mix that it asked for is not the one that it got. */
  refusal?: string;
}

/** The versions that one request sees. */
export interface Release {
  env: string;
  remotes: RemoteManifest[];
  /** For each remote that has one, the version to use if its own will not load or mount. */
  fallbacks: RemoteManifest[];
  /** The remotes with a canary under way, whose successes are reported as well as their failures. */
  onTrial: string[];
  mix?: MixStatus;
  /** Remotes come from a developer's machine, and are swapped as they are rebuilt. */
  isDevelopment?: boolean;
}

export interface Resolution {
  release: Release;
  /** Equal for requests that may be given the same page. */
  cacheKey: string;
  /** For the response. They carry the visitor's cookies, and keep a chosen mix out of caches. */
  headers: Record<string, string | string[]>;
  /** Set when the address asked for a mix that was refused. */
  refusalStatus?: number;
}

export interface ReleaseRequest {
  hostname: string;
  url: string;
  headers: { cookie?: string };
}

/** What the page server needs from the registry. */
export interface ReleaseSource {
  resolve(request: ReleaseRequest): Promise<Resolution>;
  /** The address from which browsers fetch one of a version's files. */
  assetUrl(remote: RemoteManifest, file: string): string;
  /** A file's bytes, checked against the manifest's hash. */
  readFile(remote: RemoteManifest, file: string): Promise<Uint8Array>;
}

/** What the toolbar may choose from. */
export type PublishedVersions = Record<string, { live: string | undefined; published: string[] }>;

/** From a development server: its remotes as they are now, or why they did not build. */
export type DevelopmentEvent = { remotes: LiveRemote[]; shell?: string } | { error: string };
