import { defineConfig } from 'vitest/config';

// Terrace's packages are TypeScript source, which Vitest has to compile like this one's own.
export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: { server: { deps: { inline: [/@terrace\//] } } },
});
