import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  ...base,
  projects: [{ name: 'firebase', testDir: '.' }],
  globalSetup: '../harness/site-template.ts',
  outputDir: '../../test-results/firebase',
  workers: 1,
});
