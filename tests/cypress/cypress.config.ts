import { defineConfig } from 'cypress';

export default defineConfig({
  expose: { mix: process.env.TERRACE_MIX ?? '' },
  screenshotsFolder: 'screenshots',
  fixturesFolder: false,
  defaultCommandTimeout: 15_000,
  e2e: {
    baseUrl: process.env.TERRACE_URL || 'http://localhost:3000',
    specPattern: '*.cy.ts',
    supportFile: false,
  },
});
