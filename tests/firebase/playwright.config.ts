import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  ...base,
  testDir: '.',
  globalSetup: '../harness/site-template.ts',
  outputDir: '../../test-results/firebase',
  workers: 1,
});
