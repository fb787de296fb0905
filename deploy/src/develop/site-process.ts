// The site, with its shell and remotes from the development builds that are named as arguments.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readConfig } from '@terrace/infra/config';
import { PlainError } from '@terrace/infra/plain-error';
import { integrityOf } from '@terrace/infra/static-file';
import { runSite } from '../site/run-site.ts';
import type { BuildNews } from './builders.ts';
import { localRemotes } from './local-remotes.ts';

const [shellFolder = '', ...remoteFolders] = process.argv.slice(2);
const remotes = localRemotes(integrityOf(await readFile(join(shellFolder, 'manifest.json'))));

process.on('message', (news: BuildNews) => void remotes.update(news));
process.on('disconnect', () => process.kill(process.pid));
for (const output of remoteFolders) await remotes.update({ output, error: undefined });

try {
  await runSite({
    config: readConfig(),
    announce: console.log,
    prepareShell: async () => shellFolder,
    async connectReleases(server) {
      remotes.register(server);
      return remotes.source;
    },
  });
  process.send?.('started');
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  process.send?.('refused', () => process.exit(1));
}
