import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const DIST = fileURLToPath(new URL('dist', import.meta.url));

export default defineConfig({
  // Tests get the build, as users do. Node runs it much faster than vitest's own loader runs the source.
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: `${DIST}/` }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/state-home.ts',
    // It must be a pattern: vitest takes a string for a package's name.
    server: { deps: { external: [/\/dist\/.*\.js$/] } },
    // Each worker keeps what it has loaded and compiled, so a suite must leave no global changed.
    isolate: false,
    maxWorkers: '100%',
    // Generous, so that a busy machine fails nothing.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
