#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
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

// On a large machine V8 lets a heap grow to four times what is in use before collecting it.
setFlagsFromString('--heap-growing-percent=20');
// Reaches only the threads that start later, such as the TypeScript loader's.
setFlagsFromString('--max-semi-space-size=2');

// Libraries of many small modules load far sooner before each has to pass the TypeScript loader, and
// the allocator must be tuned before the loader's thread starts. A team's copy of the command lacks the site's.
const FOR_SITE = ['./tune-allocator.js', 'kysely', 'libphonenumber-js', 'jose', 'nodemailer'];
const loadsSite = ['start', 'backup', 'restore'].includes(process.argv[2] ?? '');
const modules = ['zod', ...(loadsSite ? FOR_SITE : [])];
await Promise.allSettled(modules.map((name) => import(name)));

// Without the tsconfig.json of whatever folder the command is run in.
register({ tsconfig: false });
await import('../src/cli/main.ts');
