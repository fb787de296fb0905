import type { RemoteManifest } from '@terrace/contracts/core/manifest';
import type { Asset, LiveRemote, ReleaseSource } from '@terrace/contracts/core/release';

type Addresses = Pick<ReleaseSource, 'assetUrl'>;

export const assetOf = (source: Addresses, remote: RemoteManifest, file: string): Asset => ({
  url: source.assetUrl(remote, file),
  integrity: remote.files[file] ?? '',
});

/** The part of a manifest that every page carries. */
export function liveRemote(source: Addresses, remote: RemoteManifest): LiveRemote {
  const { name, version, container, menu, fills } = remote;
  return {
    name,
    version,
    container,
    menu,
    fills,
    entry: assetOf(source, remote, remote.entry),
    styles: remote.styles.map((file) => assetOf(source, remote, file)),
    routes: remote.routes.map(({ path, access }) => ({ path, access })),
  };
}
