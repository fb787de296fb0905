import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './scripts/find-chromium.ts';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'releases', testDir: 'tests/releases' },
    { name: 'servers', testDir: 'tests/servers' },
    { name: 'packaging', testDir: 'tests/packaging' },
  ],
  globalSetup: './tests/harness/site-template.ts',
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a site of its own beside its browser.
  workers: 2,
  reporter: 'list',
  // These only catch a hang. No test asserts on time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findQuickChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
