import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, launchApp, runCli, test } from './app';

const BOARD =
  'model,score (%),tasks,cost per task\nAlder 2,70,500,2\nBirch Pro,55,500,1\nHush 1,77.77,500,9.87\n';

test('a row that was left out is in no export, unless it is asked for', ({ folder }) => {
  writeFileSync(join(folder, 'ours.csv'), BOARD);
  const run = (...args) => runCli(args, { cwd: folder });
  const analyze = ['analyze', '--board', 'ours.csv', '--only', 'Alder', '--only', 'Birch', '--out', 'a.html'];
  const page = () => readFileSync(join(folder, 'a.html'), 'utf8');
  expect(run(...analyze).stderr).toMatch(/Saved a\.html\..*leaves out 1 row.*--share-rows/);
  expect(page()).not.toMatch(/Hush 1|"score": 77\.77/);
  expect(page()).toContain('1 row was left out by hand');
  expect(run('verify', 'a.html').status).toBe(0);
  expect(run(...analyze, '--share-rows').stderr).toContain('As you chose, it includes 1 row');
  expect(page()).toContain('Hush 1');
});
