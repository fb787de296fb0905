import { defineConfig } from 'vitest/config';

const SERVER_TESTS = ['{api,deploy}/src/**/*.test.ts', 'tests/guards/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      // Each file has a server and a database of its own, so they can share the loaded code.
      { extends: true, test: { name: 'server', include: SERVER_TESTS, isolate: false } },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.{ts,tsx}'],
          exclude: SERVER_TESTS,
          // Not between the others, where each would end a worker that has the server loaded.
          sequence: { groupOrder: 1 },
        },
      },
    ],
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
