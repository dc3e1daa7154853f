import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: '100%',
    // Generous, so that a busy machine fails nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
