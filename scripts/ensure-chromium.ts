// Makes sure that the browser tests have a Chromium.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-chromium.ts';

// Ubuntu's package is a snap, which does not work in a container.
const canUseApt =
  process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

const installers = [
  ...(canUseApt
    ? ['apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell']
    : []),
  'npx playwright install chromium',
];

for (const command of installers) {
  if (findChromium()) break;
  console.log(`No Chromium was found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findChromium()) {
  console.error('Could not install Chromium. Install it or Chrome, or set CHROMIUM_PATH to one.');
  process.exitCode = 1;
}
