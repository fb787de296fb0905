// Plain JavaScript, because it runs before the packages of Terrace can find each other.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} pattern A folder, or the start of folders' names and a `*`. */
function foldersMatching(pattern) {
  const path = join(ROOT, pattern);
  if (!pattern.endsWith('*')) return [path];
  return readdirSync(dirname(path))
    .map((name) => join(dirname(path), name))
    .filter((folder) => folder.startsWith(path.slice(0, -1)));
}

export function workspaceFolders() {
  /** @type {{ workspaces: string[] }} */
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- JavaScript has no `as`
  const { workspaces } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return workspaces
    .flatMap(foldersMatching)
    .filter((folder) => existsSync(join(folder, 'package.json')));
}

/** npm links workspaces in a checkout, but not where Terrace is installed as a package. */
export function linkWorkspaces() {
  for (const folder of workspaceFolders()) {
    const link = join(ROOT, 'node_modules/@terrace', basename(folder));
    if (existsSync(link)) continue;
    mkdirSync(dirname(link), { recursive: true });
    try {
      symlinkSync(relative(dirname(link), folder), link, 'junction');
    } catch (error) {
      // Another command may have just made it.
      if (!existsSync(link)) throw error;
    }
  }
}
