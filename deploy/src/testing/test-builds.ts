import type { RemoteManifest } from '@terrace/contracts/core/manifest';
import { integrityOf } from '@terrace/infra/static-file';
import type { Platform } from '../registry/gate/platform.ts';

export const TEST_PLATFORM: Platform = {
  shell: {
    provides: { react: '19.3.1', '@terrace/sdk': '1.2.0' },
    events: { sends: {}, hears: {} },
    slots: { offers: {}, fills: {} },
  },
  operations: ['GET web-settings', 'POST admin/properties/:id/approve'],
};

/** The smallest build that a registry accepts. `label` is NAME@VERSION. */
export function testBuild(
  label: string,
  changes: Partial<RemoteManifest> = {},
  code = `/* ${label} */`,
) {
  const [name = '', version = ''] = label.split('@');
  const contents = new Map([
    ['browser/remoteEntry.js', Buffer.from(code)],
    ['server/render.cjs', Buffer.from(`${code} // server`)],
  ]);
  const manifest: RemoteManifest = {
    format: 1,
    name,
    version,
    container: label.replace(/\W/g, '_'),
    entry: 'browser/remoteEntry.js',
    serverBundle: 'server/render.cjs',
    styles: [],
    routes: [{ path: `/${name}`, access: 'public', scripts: [] }],
    menu: [],
    fills: [],
    slots: { offers: {}, fills: {} },
    events: { sends: {}, hears: {} },
    operations: [],
    shared: { react: '^19.0.0' },
    files: Object.fromEntries([...contents].map(([file, bytes]) => [file, integrityOf(bytes)])),
    ...changes,
  };
  return { manifest, contents };
}
