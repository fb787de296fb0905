import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';

const ranges = z.record(z.string(), z.string()).default({});
const packageInfo = z.object({
  name: z.string(),
  version: z.string(),
  dependencies: ranges,
  devDependencies: ranges,
  peerDependencies: ranges,
});

export const readPackage = (folder: string) =>
  packageInfo.parse(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));

/** Where a dependency is installed. `require.resolve` cannot see past a package's `exports`. */
export function installedFolder(name: string, from: string): string {
  const candidate = join(from, 'node_modules', name);
  if (existsSync(candidate)) return candidate;
  if (dirname(from) === from) throw new Error(`${name} is not installed. Run npm install.`);
  return installedFolder(name, dirname(from));
}
