import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { readConfig } from '@terrace/infra/config';
import { PlainError } from '@terrace/infra/plain-error';
import { bundledBuilds, isBuilt } from '../../site/bundled-builds.ts';
import { folderReleases } from '../../site/folder-releases.ts';
import { PROJECT_ROOT } from '../../site/project.ts';
import { runSite } from '../../site/run-site.ts';

/** In a process of its own, so that the server does not keep the bundler's memory. */
async function ensureBuilt() {
  const builds = bundledBuilds();
  if ([builds.shell, ...builds.remotes].every(isBuilt)) return builds;
  const [exitCode] = (await once(
    fork(join(PROJECT_ROOT, 'deploy/bin/terrace.js'), ['build']),
    'exit',
  )) as [number];
  if (exitCode !== 0) throw new PlainError('The build failed; see above.');
  return builds;
}

export async function start(): Promise<void> {
  await runSite({
    config: readConfig(),
    announce: console.log,
    async prepareFrontEnd(server) {
      const { shell, remotes } = await ensureBuilt();
      return {
        shellFolder: shell.output,
        releases: folderReleases(
          server,
          remotes.map(({ output }) => output),
        ),
      };
    },
  });
}
