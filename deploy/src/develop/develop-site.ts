import { join } from 'node:path';
import { bundledRemotes, PROJECT_ROOT } from '../site/project.ts';
import { startBuilders } from './builders.ts';
import { onEdit, onInterrupt, restartableProcess } from './restartable-process.ts';

const SERVER_SOURCES = [
  'api/src',
  'shared/contracts/src',
  'shared/infra/src',
  'shell/src/server',
  'deploy/src',
];

const inProject = (path: string) => join(PROJECT_ROOT, path);

/** `npm run dev`: remotes are swapped in as they are edited; the shell reloads the page; the server restarts. */
export async function developSite(): Promise<void> {
  const packages = ['shell', ...bundledRemotes()];
  const heardFrom = new Set<string>();
  let hasBegun = false;
  let hasStarted = false;

  console.log('Building…');
  const builders = startBuilders(packages.map(inProject), (news) => {
    heardFrom.add(news.output);
    if (hasBegun) site.send(news);
    else if (heardFrom.size === packages.length) {
      hasBegun = true;
      void site.restart();
    }
  });

  const stop = () => Promise.all([site.stop(), builders.stop()]);
  const site = restartableProcess(
    new URL('site-process.ts', import.meta.url),
    builders.outputs,
    (outcome: 'started' | 'refused') => {
      // A bad setting or a data folder in use will not be mended by an edit.
      if (outcome === 'refused' && !hasStarted) void stop().then(() => process.exit(1));
      hasStarted = true;
    },
  );

  onEdit(SERVER_SOURCES.map(inProject), /\.(ts|json)$/, () => hasBegun && site.restart());
  onInterrupt(stop);
}
