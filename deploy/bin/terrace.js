#!/usr/bin/env node
import { register } from 'tsx/esm/api';
import { linkWorkspaces, ROOT } from './workspaces.js';

try {
  linkWorkspaces();
} catch (error) {
  console.error(
    `Terrace is not set up yet (${String(error)}). Run "terrace build" once as the owner of ${ROOT}.`,
  );
  process.exit(1);
}

// Without the tsconfig.json of whatever folder the command is run in.
register({ tsconfig: false });
await import('../src/cli/main.ts');
