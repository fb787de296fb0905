import { readBuild } from '../../site/build-folder.ts';
import { printResult } from '../output.ts';
import { connectToRegistry } from '../registry-client.ts';

export async function publish(folder: string): Promise<void> {
  const { manifest, contents } = await readBuild(folder);
  const form = new FormData();
  form.append('manifest.json', new Blob([JSON.stringify(manifest)]));
  for (const [file, bytes] of contents) form.append(file, new Blob([new Uint8Array(bytes)]));

  const registry = await connectToRegistry();
  const published = await registry.send<{ name: string; version: string; isNew: boolean }>(
    'POST',
    '/versions',
    form,
  );
  printResult(published, ({ name, version, isNew }) =>
    isNew
      ? `Published ${name}@${version}`
      : `${name}@${version} is already published, with these same files.`,
  );
}
