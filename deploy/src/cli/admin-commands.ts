import type { Command } from 'commander';
import { lazyAction } from './lazy-action.ts';

export function declareAdminCommands(program: Command) {
  program
    .command('admin')
    .description("manage the site's operators")
    .command('create <email>')
    .description('make an admin; the password is asked for, or read from standard input')
    .option('--name <name>', 'the name that the site shows')
    .option('--replace', "take over the address's account, with a new password and authenticator")
    .action(lazyAction(() => import('./commands/create-admin.ts'), 'createAdmin'));
}
