// Installs from the package registry, so `.ci/run` runs it and `npm test` does not.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { cleanEnvironment, ROOT, spawnProgram } from '../harness/site.ts';

test.describe.configure({ mode: 'serial', timeout: 900_000 });

let scratch: string;
test.beforeAll(async () => (scratch = await mkdtemp(join(tmpdir(), 'terrace-install-'))));
test.afterAll(() => rm(scratch, { recursive: true, force: true }));

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, env: cleanEnvironment(), maxBuffer: 1e8 }))
    .stdout;

async function install(name: string, source: string) {
  const folder = join(scratch, name);
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  return folder;
}

async function expectSiteRuns(folder: string, page) {
  const site = spawnProgram(
    'npx',
    ['--no', 'terrace', 'start'],
    { PORT: '0' },
    { cwd: folder, detached: true },
  );
  try {
    const [, url] = await site.printed(/running at (\S+)/);
    expect(await (await page.goto(`${url}/search`)).text()).toContain('"content":"rendered"');
    await page.getByRole('main').locator('a[href^="/properties-details/"]').first().click();
    await expect(page).toHaveURL(/properties-details/);
    // Only the browser can draw a private page, so its scripts work.
    await page.goto(`${url}/user/profile`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
    expect(await (await fetch(`${url}/api/geocode?search=lisbon`)).text()).toContain('Portugal');
    expect(await run(folder, 'npx', '--no', 'terrace', 'status')).toContain('catalogue');
    expect(site.output.stdout + site.output.stderr).not.toMatch(/"level":50|Warning/);
  } finally {
    // As Ctrl+C does: npx does not pass every signal on to the program.
    process.kill(-Number(site.pid), 'SIGINT');
    await site.ended;
  }
}

test('from npm pack, "npx terrace start" builds, seeds and runs the site', async ({ page }) => {
  const tarball = (await run(scratch, 'npm', 'pack', '--silent', ROOT)).trim();
  const folder = await install('packed', join(scratch, tarball));
  const shipped = await readdir(join(folder, 'node_modules/terrace'));
  expect(shipped.filter((name) => /^\.|^tests$/.test(name))).toEqual([]);

  await expectSiteRuns(folder, page);
  expect(existsSync(join(folder, '.data/database'))).toBe(true);
});

test('from a git URL too', async ({ page }) => {
  // The files as they are now, committed or not.
  const repository = join(scratch, 'repository');
  await run(scratch, 'git', 'init', '--quiet', '--bare', repository);
  const git = (...args: string[]) =>
    run(ROOT, 'git', '--git-dir', repository, '--work-tree', ROOT, ...args);
  await git('add', '--all');
  await git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.test',
    'commit',
    '--no-gpg-sign',
    '-qm',
    'Now',
  );
  const folder = await install('cloned', `git+${pathToFileURL(repository).href}`);

  // Builds are named after their sources, so these save time only if both ways bring the same ones.
  for (const made of ['.data', 'node_modules/terrace/.build'])
    await cp(join(scratch, 'packed', made), join(folder, made), { recursive: true });
  await expectSiteRuns(folder, page);
});
