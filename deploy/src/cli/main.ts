import { PlainError } from '@terrace/infra/plain-error';
import { Refusal } from '@terrace/infra/refusal';
import { Command } from 'commander';
import { declareAdminCommands } from './admin-commands.ts';
import { lazyAction } from './lazy-action.ts';
import { printable, wantsJson } from './output.ts';
import { declareReleaseCommands } from './release-commands.ts';

const program = new Command('terrace')
  .description('Run a Terrace site, and work with a running one.')
  .option('--json', 'print the result as JSON')
  .configureHelp({ showGlobalOptions: true });

program
  .command('start')
  .description('build, migrate and seed as needed, then serve the site')
  .option('--api <url>', 'serve pages only, and leave the API and jobs to the instances there')
  .action(lazyAction(() => import('./commands/start.ts'), 'start'));

program
  .command('build')
  .description('build the shell and the bundled remotes that have changed')
  .action(async () => (await import('../site/bundled-builds.ts')).buildBundled(console.log));

program
  .command('dev [folder]')
  .description('run the site from source, or one remote inside a deployed site, and follow edits')
  .option('--against <url>', 'the site that provides everything but this remote')
  .option('--port <number>', 'where to listen (default: PORT, or 3000; with --against, 3100)')
  .action(lazyAction(() => import('./commands/dev.ts'), 'dev'));

program
  .command('new <name>')
  .description('make a working, tested remote')
  .option('--dir <folder>', 'make it here, as a repository of its own')
  .option('--no-install', 'leave "npm install" for later')
  .action(lazyAction(() => import('./commands/new.ts'), 'createRemote'));

program
  .command('import <file>')
  .description('import properties from CSV, Excel, Kyero XML, Rightmove BLM, RESO JSON or a ZIP')
  .requiredOption('--owner <email>', 'the account that will own the listings')
  .option('--source <name>', 'keeps the ids of different feeds apart')
  .option('--currency <code>', "the currency of the file's prices")
  .option('--rate <number>', "what one unit of that currency is worth in the site's")
  .option('--map <field=column...>', 'say which column holds a field')
  .option('--no-photos', 'fetch no photos')
  .option('--dry-run', 'check the file and change nothing')
  .action(lazyAction(() => import('./commands/import.ts'), 'importListings'));

program
  .command('backup <file>')
  .description("save the site's rows and files in one file, also while it runs")
  .action(lazyAction(() => import('./commands/backup.ts'), 'backup'));

program
  .command('restore <file>')
  .description('fill an empty database and file store from a backup')
  .option('--check', 'only say whether the backup is whole')
  .action(lazyAction(() => import('./commands/backup.ts'), 'restore'));

declareAdminCommands(program);
declareReleaseCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlainError || error instanceof Refusal)) throw error;
  const { key, details } = error instanceof Refusal ? error : { key: 'failed', details: {} };
  if (wantsJson)
    console.log(JSON.stringify({ error: true, key, message: error.message, details }, null, 2));
  else console.error(printable(error.message));
  process.exitCode = 1;
}
