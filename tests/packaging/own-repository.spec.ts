// Installs from the package registry, so `.ci/run` runs it and `npm test` does not.
import { exec } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { run } from '../harness/probe-remote.ts';
import { expect, expectAccessible, open, test } from '../harness/test.ts';

test('a remote in a repository of its own is tested, built and released, with no change to the shell', async ({
  page,
  site,
}) => {
  test.setTimeout(600_000);
  const folder = await mkdtemp(join(tmpdir(), 'terrace-team-'));
  const env = { ...process.env, NODE_OPTIONS: '' };
  try {
    await run(site, 'new', 'open-houses', '--dir', folder);
    const { stdout } = await promisify(exec)('npm test && npm run typecheck && npm run build', {
      cwd: folder,
      env,
    }).catch((error) => {
      throw new Error(error.stdout + error.stderr);
    });
    expect(stdout).toMatch(/2 passed/);

    const team = {
      TERRACE_URL: site.url,
      TERRACE_TOKEN: await run(
        site,
        'token',
        'create',
        'open-houses',
        '--remotes',
        'open-houses',
        '--envs',
        'production',
      ),
    };
    for (const command of [
      ['publish', join(folder, 'dist')],
      ['release', 'open-houses@0.1.0', '--env', 'production'],
    ]) {
      expect(await site.terrace(command, team)).toMatchObject({ code: 0 });
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }

  expect(await (await open(page, '/open-houses')).text()).toContain('<h1>Open houses</h1>');
  await expect(
    page.getByRole('contentinfo').getByRole('link', { name: 'Open houses' }),
  ).toBeVisible();
  await expectAccessible(page);
});
