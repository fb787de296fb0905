// The site, with its shell and remotes from the development builds that are named as arguments.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readConfig } from '@terrace/infra/config';
import { errorMessage, PlainError } from '@terrace/infra/plain-error';
import { integrityOf } from '@terrace/infra/static-file';
import { runSite } from '../site/run-site.ts';
import type { Site } from '../site/start-site.ts';
import type { BuildNews } from './builders.ts';
import { localRemotes } from './local-remotes.ts';

const [shellFolder = '', ...remoteFolders] = process.argv.slice(2);
const shellManifest = join(shellFolder, 'manifest.json');
const remotes = localRemotes();

const announceShell = async () => remotes.announceShell(integrityOf(await readFile(shellManifest)));

async function start(): Promise<Site> {
  for (const output of remoteFolders) await remotes.update({ output, error: undefined });
  return runSite({
    config: readConfig(),
    announce: console.log,
    async prepareShell() {
      // A changed contract restarts the builder too, and a shell with a mistake in it is not built.
      while (!existsSync(shellManifest)) await setTimeout(200);
      await announceShell();
      return shellFolder;
    },
    async connectReleases(server) {
      remotes.register(server);
      return remotes.source;
    },
  });
}

const site = start();

async function follow(news: BuildNews) {
  if (news.output !== shellFolder || news.error) return remotes.update(news);
  await (await site).reloadShell();
  return announceShell();
}
process.on(
  'message',
  (news: BuildNews) =>
    void follow(news).catch((error: unknown) => console.error(errorMessage(error))),
);
process.on('disconnect', () => process.kill(process.pid));

try {
  await site;
  process.send?.('started');
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  process.send?.('refused', () => process.exit(1));
}
