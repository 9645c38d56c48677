import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { expect, runCli, test } from './app';
import { button, expectOpened, goTo } from './window';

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

test('the window says what an export leaves out, and asks before a copy replaces more', async ({
  app,
  page,
  folder,
}) => {
  const [own, copy] = ['own.carryover', 'copy.carryover'].map((name) => join(folder, name));
  copyFileSync('fixtures/frozen/report-v2/rounds.carryover', own);
  const before = readFileSync(own, 'utf8');
  const offered = await app.electron.evaluateHandle(({ dialog }) => {
    const paths = [];
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: paths.push(defaultPath) > 0,
      filePath: '',
    });
    return paths;
  });
  await button(page, /example/i).click();
  await app.clickMenu('export-md');
  await expect.poll(async () => (await offered.jsonValue()).map((path) => isAbsolute(path))).toEqual([true]);

  await app.answerPrompt('Don’t Save');
  await app.drop(own);
  await expectOpened(app, 'own');
  await goTo(page, 'Report');
  const rounds = () => JSON.parse(readFileSync(copy, 'utf8')).report.rounds.map(({ file }) => file !== null);
  await app.answerSave(copy);
  await app.clickMenu('save-to-share');
  await expect(page.getByText(/Saved copy\.carryover.*leaves out.*2 closed rounds/)).toBeVisible();
  expect(rounds()).toEqual([false, false]);

  const asked = await app.answerPrompt('Cancel');
  await app.answerSave(own);
  await app.clickMenu('save-to-share');
  await expect.poll(asked).toEqual([expect.stringContaining('holds work that this export does not')]);
  expect(readFileSync(own, 'utf8')).toBe(before);

  await app.answerPrompt('Replace');
  await page.getByLabel('The full reports of 2 closed rounds').check();
  await app.answerSave(copy);
  await app.clickMenu('save-to-share');
  await expect(page.getByText(/As you chose, it includes.*2 closed rounds/)).toBeVisible();
  expect(rounds()).toEqual([true, true]);
});
