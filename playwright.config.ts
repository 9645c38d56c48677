import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { results } from './scripts/lib/paths.mjs';

const { SECOND_DISPLAY, SECOND_XAUTHORITY, TEST_PARALLEL_INDEX } = process.env;
if (SECOND_DISPLAY && TEST_PARALLEL_INDEX === '1')
  Object.assign(process.env, { DISPLAY: SECOND_DISPLAY, XAUTHORITY: SECOND_XAUTHORITY });

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testMatch: '**/*.spec.ts', testIgnore: '**/installed.spec.ts' },
    // Installing needs the network, which the app's tests are cut off from.
    { name: 'install', testMatch: '**/installed.spec.ts', outputDir: join(results, 'install') },
  ],
  outputDir: join(results, 'e2e'),
  // One worker a screen, since its windows share one keyboard focus and one clipboard.
  workers: SECOND_DISPLAY ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['json', { outputFile: join(results, 'e2e.json') }]],
});
