import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, runCli, test } from './app';
import { addFromSet, askForAppendix, button, chartRows, goTo, headline } from './window';

const card = (page, name) => page.getByRole('region', { name });
const outcomes = (page) => card(page, 'A second look').getByRole('table').first();

test('on bash-only the leader ties with Claude 4 Opus, and wins 54 tasks to 20', async ({ app, page }) => {
  test.skip(!hasSharedData, 'The publishers’ files are not here.');
  await addFromSet(app, sharedPath('boards/swe-bench/leaderboards.json'));
  await expect(card(page, 'Band chart')).toContainText(
    /the leader does better than Claude 4 Opus.*54 tasks to 20/,
  );
  await button(page, 'Compare task by task').click();
  await expect(headline(page)).toHaveText(
    /^Claude 4.5 Opus.* ties with Claude 4 Opus.*does better task by task$/,
  );
  // They pass 372 and 338 of 500.
  await expect(outcomes(page)).toContainText(/318\s*54\s*20\s*108/);
  await expect(card(page, 'Would it hold')).toContainText(/django\/django\s*231/);
  await expect(card(page, 'Would it hold')).toContainText('In a repository that the board never saw');
  await expect(page.getByText(/McNemar/)).toBeHidden();
  await page.getByText('The statistics behind this').click();
  await expect(page.getByText(/McNemar/)).toContainText('276 pairs');
});

test('a pair opens from a row, swaps, and is saved with the report', async ({ app, page, folder }) => {
  // Of 100 tasks, Alder passes the first 70, Birch 2 to 55 and the last, and Cedar the first 10.
  const passes = {
    Alder: (at) => at < 70,
    Birch: (at) => (at > 0 && at < 55) || at === 99,
    Cedar: (at) => at < 10,
  };
  const lines = Object.entries(passes).flatMap(([name, passed]) =>
    Array.from({ length: 100 }, (_, at) => `${name},t${at},${passed(at) ? 'pass' : 'fail'}`),
  );
  const [file, saved] = [join(folder, 'runs.csv'), join(folder, 'pair.carryover')];
  writeFileSync(file, ['model,task,outcome', ...lines].join('\n'));
  await addFromSet(app, file);
  await chartRows(page).nth(2).click();
  await button(page, 'Compare with the leader').click();
  await expect(headline(page)).toHaveText('Alder is ahead of Cedar on this board');
  await expect(page.getByRole('main')).toContainText('a prior, not a prediction');

  await page.getByLabel('really ahead of').selectOption('Birch');
  await expect(outcomes(page)).toContainText(/54\s*16\s*1\s*29/);
  await button(page, 'Swap').click();
  await expect(headline(page)).toHaveText(
    'Birch ties with Alder on this board, though Alder does better task by task',
  );
  await expect(card(page, 'A second look')).toContainText('−15.0');
  await page.getByLabel('really ahead of').selectOption('Cedar');
  await page.getByLabel('Add to the report').check();

  await button(page, 'All against the one in use').click();
  await expect(headline(page)).toHaveText('Which do you use today?');
  await page.getByLabel('Against', { exact: true }).selectOption('Birch');
  await expect(headline(page)).toHaveText(
    'No candidate is ahead of Birch on this board; 1 ties with it and 1 is behind',
  );
  await expect(page.locator('.interval-row')).toHaveText([
    /Alder.*\+15\.0.*TieBetter/,
    /Cedar.*−45\.0.*BehindWorse/,
  ]);

  await askForAppendix(page);
  await expect(page.getByRole('article')).toContainText('Birch is ahead of Cedar on this board');
  await app.answerSave(saved);
  await app.clickMenu('save');
  await expect.poll(() => runCli(['verify', saved]).status).toBe(0);
  await goTo(page, 'Pair');
  await page.getByLabel('Add to the report').uncheck();
  await goTo(page, 'Report');
  await expect(page.getByRole('article')).not.toContainText('One pair on');
});

test('without per-task results it gives the bands, and says what is missing', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'board.csv');
  const rows = Array.from({ length: 50 }, (_, at) => `Model ${at + 1},${90 - at},200`);
  writeFileSync(file, ['model,score,tasks', ...rows].join('\n'));
  await addFromSet(app, file);
  await goTo(page, 'Pair');
  await expect(headline(page)).toHaveText('Model 1 ties with Model 2 on this board');
  await expect(card(page, 'What is missing')).toContainText('no usable task-by-task results');
  await button(page, 'All against the one in use').click();
  await page.getByLabel('Against', { exact: true }).selectOption('Model 2');
  await button(page, 'Next').click();
  await expect(page.locator('.interval-row')).toHaveCount(9);
});
