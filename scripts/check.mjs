// npm run check
import { checks, runChecks } from './lib/checks.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main } from './lib/run.mjs';

await main(() => {
  ensurePackages();
  return runChecks(checks());
});
