import type { Command } from 'commander';

export function declareAdminCommands(_program: Command) {}
