// npm installs a package's own dependencies and ignores those of its workspaces, so the root lists
// them all. Run this as "npm run sync-dependencies" after changing a workspace's.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readPackage } from '@terrace/build/package-info';
import { ROOT, workspaceFolders } from '../deploy/bin/workspaces.js';

interface RootPackage {
  dependencies?: Record<string, string>;
  overrides: Record<string, string>;
}

const ROOT_FILE = `${ROOT}package.json`;

export const readRoot = () => JSON.parse(readFileSync(ROOT_FILE, 'utf8')) as RootPackage;

export function neededDependencies(): Record<string, string> {
  // Overrides count only in this repository. As dependencies they steer an installed copy too.
  const needed = new Map(Object.entries(readRoot().overrides));
  for (const folder of workspaceFolders()) {
    for (const [name, range] of Object.entries(readPackage(folder).dependencies)) {
      if (name.startsWith('@terrace/')) continue;
      if ((needed.get(name) ?? range) !== range)
        throw new Error(
          `Workspaces ask for ${name} as ${needed.get(name)} and ${range}. Choose one.`,
        );
      needed.set(name, range);
    }
  }
  return Object.fromEntries([...needed].sort(([a], [b]) => a.localeCompare(b, 'en')));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const updated = { ...readRoot(), dependencies: neededDependencies() };
  writeFileSync(ROOT_FILE, `${JSON.stringify(updated, null, 2)}\n`);
}
