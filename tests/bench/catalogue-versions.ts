import { readBuild } from '@terrace/deploy/site/build-folder';
import { bundledBuilds } from '@terrace/deploy/site/bundled-builds';
import { readLocalKey } from '@terrace/deploy/site/local-key';
import { integrityOf } from '@terrace/infra/static-file';
import type { TestSite } from '../harness/site.ts';

/**
 * Publishes and releases copies of the real catalogue build. Each has a server bundle of its own,
 * so each needs a new renderer. Only the entry is kept of the browser's files, because compressing
 * them all again for every copy would be most of the run.
 */
export async function catalogueVersions(site: TestSite) {
  const { token } = await readLocalKey(site.dataFolder);
  const { manifest, contents } = await readBuild(
    bundledBuilds().remotes.find(({ name }) => name === 'mfe-catalogue').output,
  );

  async function call(path: string, body: FormData | string) {
    const headers = {
      authorization: `Bearer ${token}`,
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
    };
    const reply = await (
      await fetch(`${site.url}/_terrace/registry/${path}`, { method: 'POST', headers, body })
    ).json();
    if (reply.error) throw new Error(reply.message);
  }

  function publish(version: string) {
    const files = {
      [manifest.entry]: contents.get(manifest.entry),
      [manifest.serverBundle]: Buffer.from(
        `${contents.get(manifest.serverBundle).toString()}\n// ${version}`,
      ),
    };
    const copy = {
      ...manifest,
      version,
      styles: [],
      routes: manifest.routes.map((route) => ({ ...route, scripts: [] })),
      files: Object.fromEntries(
        Object.entries(files).map(([file, bytes]) => [file, integrityOf(bytes)]),
      ),
    };
    const form = new FormData();
    form.append('manifest.json', new Blob([JSON.stringify(copy)]));
    for (const [file, bytes] of Object.entries(files)) form.append(file, new Blob([bytes]));
    return call('versions', form);
  }

  const release = (version: string) =>
    call('environments/production/release', JSON.stringify({ versions: { catalogue: version } }));

  /** Loads a page and its entry script as a browser would. Returns the version, or throws. */
  async function visit(path: string): Promise<string> {
    const response = await fetch(site.url + path);
    const html = await response.text();
    const version = /<div data-remote="catalogue" data-version="([^"]+)"/.exec(html)?.[1];
    if (!response.ok || !version)
      throw new Error(`${path} answered ${response.status}${version ? '' : ', not rendered'}`);

    const { remotes } = JSON.parse(/id="terrace-page">(.*?)<\/script>/s.exec(html)[1]);
    const { entry, version: announced } = remotes.find(({ name }) => name === 'catalogue');
    const script = new Uint8Array(await (await fetch(site.url + entry.url)).arrayBuffer());
    if (announced !== version || integrityOf(script) !== entry.integrity)
      throw new Error(`${path} is not all of ${version}`);
    return version;
  }

  return { publish, release, visit };
}
