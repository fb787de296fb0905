// Builds the given packages whenever their files change, and tells its parent how that went.
import { basename } from 'node:path';
import { watch } from '@terrace/build/run-build';
import { errorMessage } from '@terrace/infra/plain-error';
import type { BuildNews } from './builders.ts';

const packages = JSON.parse(process.argv[2] ?? '[]') as { folder: string; output: string }[];

for (const { folder, output } of packages) {
  function report(error?: unknown) {
    if (error) console.error(`${basename(folder)} did not build:\n${errorMessage(error)}`);
    process.send?.({ output, error: error ? errorMessage(error) : undefined } satisfies BuildNews);
  }
  await watch({ folder, output, mode: 'development', version: '0.0.0-dev' }, report).catch(report);
}
process.on('disconnect', () => process.exit());
