// `terrace-build`: builds the package in the current folder.
import { resolve } from 'node:path';

import { build } from './run-build.ts';

try {
  await build({
    folder: process.cwd(),
    output: resolve('dist'),
    mode: 'production',
    version: process.env.REMOTE_VERSION || undefined,
  });
  console.log(`Built into ${resolve('dist')}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
