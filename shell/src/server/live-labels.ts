import { basename } from 'node:path';
import type { Release, ReleaseSource } from '@terrace/contracts/core/release';
import { LABELS_FILE } from '@terrace/contracts/rules/languages';
import type { ShellBuild } from './shell-build.ts';

/** The English of the shell and of every remote in a release that published its own. */
export async function readLiveLabels(shell: ShellBuild, releases: ReleaseSource, release: Release) {
  const files = await Promise.all([
    shell.file(basename(LABELS_FILE)).then((file) => file?.bytes),
    ...release.remotes
      .filter((remote) => LABELS_FILE in remote.files)
      .map((remote) => releases.readFile(remote, LABELS_FILE)),
  ]);
  return Object.fromEntries(
    files.flatMap((bytes) =>
      bytes
        ? Object.entries(JSON.parse(new TextDecoder().decode(bytes)) as Record<string, string>)
        : [],
    ),
  );
}
