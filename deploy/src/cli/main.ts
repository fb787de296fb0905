import { PlainError } from '@terrace/infra/plain-error';
import { Command } from 'commander';
import type { ImportOptions } from './commands/import.ts';
import { printable, wantsJson } from './output.ts';
import { RefusedError } from './site-client.ts';

// Each command loads its own code when it runs, which keeps the quick ones quick.
const program = new Command('terrace')
  .description('Run a Terrace site, and work with a running one.')
  .option('--json', 'print the result as JSON')
  .configureHelp({ showGlobalOptions: true });

program
  .command('start')
  .description('build, migrate and seed as needed, then serve the site')
  .action(async () => (await import('./commands/start.ts')).start());

program
  .command('build')
  .description('build the shell and the bundled remotes that have changed')
  .action(async () => (await import('../site/bundled-builds.ts')).buildBundled(console.log));

program
  .command('import')
  .description('import properties from a CSV file, and wait for the result')
  .argument('<file>')
  .requiredOption('--owner <email>', 'the account that will own the listings')
  .option('--source <name>', 'keeps the ids of different feeds apart')
  .option('--currency <code>', "the currency of the file's prices")
  .option('--rate <number>', "what one unit of that currency is worth in the site's")
  .option('--no-photos', 'fetch no photos')
  .action(async (file: string, options: ImportOptions) =>
    (await import('./commands/import.ts')).importListings(file, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  const body = error instanceof RefusedError ? error.body : { error: true, message: error.message };
  if (wantsJson) console.log(JSON.stringify(body, null, 2));
  else console.error(printable(error.message));
  process.exitCode = 1;
}
