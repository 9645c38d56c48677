import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { results } from '../lib/paths.mjs';

// scripts/e2e.mjs runs the project called "app", isolated as the end-to-end tests are.
export default defineConfig({
  projects: [{ name: 'app', testMatch: 'take.ts' }],
  outputDir: join(results, 'pictures'),
  timeout: 600_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
