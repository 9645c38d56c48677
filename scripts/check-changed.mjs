// npm run check:changed [-- BASE]: checks what differs from BASE, which is main unless named.
import { changedFiles } from './lib/changes.mjs';
import { checks, runChecks } from './lib/checks.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main, SetupError, tool } from './lib/run.mjs';

await main(() => {
  const [base = 'main', ...rest] = process.argv.slice(2);
  if (base.startsWith('-') || rest.length > 0) throw new SetupError('Usage: npm run check:changed [-- BASE]');
  ensurePackages();
  const files = changedFiles(base);
  console.log(`Files changed since ${base}: ${files.length}`);
  const related = {
    name: 'Related unit tests',
    command: [...tool('vitest'), 'related', '--run', '--passWithNoTests', '--reporter=dot', ...files],
  };
  return runChecks([...(files.length > 0 ? [related] : []), ...checks(files)]);
});
