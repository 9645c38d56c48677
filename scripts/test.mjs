// npm test: every check, from a fresh clone. A failing step does not hide the ones after it.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checks } from './lib/checks.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { results } from './lib/paths.mjs';
import { main, run, script, tool } from './lib/run.mjs';
import { namesOfFailed, runSideBySide } from './lib/steps.mjs';
import { ensureSystem } from './lib/system.mjs';
import { fromPlaywright, fromVitest, summarise, tally } from './lib/tally.mjs';

// Where each runner leaves its counts.
const UNIT = { file: join(results, 'unit.json'), read: fromVitest };
const INSTALL = { file: join(results, 'install.json'), read: fromPlaywright };
const E2E = { file: join(results, 'e2e.json'), read: fromPlaywright };

const countsIn = (report) =>
  report && existsSync(report.file) ? report.read(JSON.parse(readFileSync(report.file, 'utf8'))) : undefined;

await main(async () => {
  await ensureSystem('test');
  ensurePackages();
  for (const { file } of [UNIT, INSTALL, E2E]) rmSync(file, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${UNIT.file}`];

  const steps = await runSideBySide([
    { name: 'Unit tests', command: [...tool('vitest'), 'run', ...reporters], report: UNIT },
    { name: 'Installing', command: [...script('e2e.mjs'), '--project=install'], report: INSTALL },
    ...checks(),
    { name: 'Build', command: script('build.mjs') },
  ]);

  if (namesOfFailed(steps).includes('Build')) {
    console.error('The end-to-end tests need the build, so they did not run.');
  } else {
    // These wait on windows and would time out on a busy machine, so they have it to themselves.
    console.log('\n== End-to-end tests');
    steps.push({ name: 'End-to-end tests', exitCode: run(script('e2e.mjs')), report: E2E });
  }

  const failed = namesOfFailed(steps);
  if (failed.length > 0) console.log(`\nFailed: ${failed.join(', ')}`);
  console.log(`\n${summarise(steps.map(({ exitCode, report }) => tally(exitCode, countsIn(report))))}`);
  return failed.length > 0 ? 1 : 0;
});
