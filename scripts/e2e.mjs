// npm run test:e2e [-- arguments for Playwright]. Tests the last build. --project=install tests installing instead.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findAgents } from './lib/agents.mjs';
import { onTwoDisplays } from './lib/display.mjs';
import { runIsolated } from './lib/isolation.mjs';
import { dist, results } from './lib/paths.mjs';
import { main, run, SetupError, tool } from './lib/run.mjs';
import { checkLibraries, findRuntimeFolder, programIn } from './lib/runtime.mjs';

await main(() => {
  const playwright = [...tool('@playwright/test', 'playwright'), 'test', ...process.argv.slice(2)];
  if (playwright.includes('--project=install')) {
    const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: join(results, 'install.json') };
    return run(playwright, { env });
  }

  if (!existsSync(join(dist, 'package.json')))
    throw new SetupError(`${dist} holds no build. Run: npm run build`);
  const runtime = findRuntimeFolder();
  checkLibraries(programIn(runtime));
  const agents = findAgents();
  return runIsolated(onTwoDisplays([...playwright, '--project=app']), {
    env: { ELECTRON_OVERRIDE_DIST_PATH: runtime, ...(agents && { CARRYOVER_AGENTS: agents }) },
  });
});
