import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { FolderInUse, lockDataFolder } from './data-folder.ts';

let folder;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'terrace-lock-'));
});
afterEach(() => rm(folder, { recursive: true }));

/** Leaves what a process leaves when it is killed while it holds the folder. */
async function crashOn(host) {
  const { pid } = spawnSync(process.execPath, ['--version']);
  await mkdir(join(folder, 'lock'));
  await writeFile(join(folder, 'lock-owner'), `${host}\n${pid}`);
}

test('a folder in use is refused in one line, until it is given up', async () => {
  const release = await lockDataFolder(folder);
  await expect(lockDataFolder(folder)).rejects.toEqual(
    new FolderInUse(
      `The data folder ${folder} is in use by another Terrace. Stop it, or set TERRACE_DATA to another folder.`,
    ),
  );
  await release();
  await (
    await lockDataFolder(folder)
  )();
  expect(await readdir(folder)).toEqual([]);
});

test('a start after a crash takes the folder at once', async () => {
  await crashOn(hostname());
  const release = await lockDataFolder(folder);
  await expect(lockDataFolder(folder)).rejects.toThrow('is in use');
  await release();
});

test("another machine's lock stands, since its process cannot be seen from here", async () => {
  await crashOn('another-machine');
  await expect(lockDataFolder(folder)).rejects.toThrow('is in use');
});

test('a new folder is private to its owner', async () => {
  const nested = join(folder, 'new/data');
  await (
    await lockDataFolder(nested)
  )();
  expect((await stat(nested)).mode & 0o777).toBe(0o700);
});

test('a path that cannot be a folder names the setting to check', async () => {
  await writeFile(join(folder, 'file'), '');
  await expect(lockDataFolder(join(folder, 'file'))).rejects.toThrow(
    /^Cannot use the data folder .* Check TERRACE_DATA\.$/,
  );
});
