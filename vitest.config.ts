import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', '**/dist/**', '.build/**', '.data*/**'],
    globalSetup: 'api/src/testing/database-template.ts',
    // Vitest would leave a core free, which on a small machine doubles the time.
    maxWorkers: '100%',
    // These only catch a hang. They are generous because tests start real databases and builds.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
