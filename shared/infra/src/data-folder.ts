import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { errorCode, errorMessage, PlainError } from './plain-error.ts';

export class FolderInUse extends PlainError {}

/** Lets a restart after a crash go ahead at once, instead of waiting for the lock to go stale. */
async function ownerHasDied(ownerFile: string): Promise<boolean> {
  const [host, pid] = (await readFile(ownerFile, 'utf8').catch(() => '')).split('\n');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

const cannotUse = (folder: string, error: unknown) =>
  new PlainError(
    `Cannot use the data folder ${folder} (${errorMessage(error)}). Check TERRACE_DATA.`,
  );

export async function makeDataFolder(folder: string) {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw cannotUse(folder, error);
  });
}

/**
 * Claims the data folder, and returns the function that gives it up. Two processes on one embedded
 * database would silently lose rows.
 */
export async function lockDataFolder(folder: string): Promise<() => Promise<void>> {
  const lockfilePath = join(folder, 'lock');
  const ownerFile = join(folder, 'lock-owner');
  await makeDataFolder(folder);
  try {
    if (await ownerHasDied(ownerFile)) await rm(lockfilePath, { recursive: true, force: true });
    const release = await lockfile.lock(folder, { lockfilePath, stale: 60_000, update: 5000 });
    await writeFile(ownerFile, `${hostname()}\n${process.pid}`);
    return async () => {
      await rm(ownerFile, { force: true });
      await release();
    };
  } catch (error) {
    if (errorCode(error) !== 'ELOCKED') throw cannotUse(folder, error);
    throw new FolderInUse(
      `The data folder ${folder} is in use by another Terrace. Stop it, or set TERRACE_DATA to another folder.`,
    );
  }
}
