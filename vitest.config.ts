import { defineConfig } from 'vitest/config';
import { findProgramsInProcess } from './scripts/lib/find-programs.mjs';
import { lazySchemas } from './scripts/lib/lazy-schemas.mjs';

export default defineConfig({
  plugins: [lazySchemas, findProgramsInProcess],
  test: {
    include: ['{app,electron,scripts}/**/*.test.{ts,tsx}'],
    globalSetup: ['testing/notice.ts', 'testing/own-cache.ts'],
    // Loading the core again for every file would take longer than the tests themselves.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
