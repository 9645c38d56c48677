import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, test } from './app';
import { openThreeBoards } from './three-boards';
import { addFromSet, boardMenu, button, chartRows, goTo, headline, question, type } from './window';

const addBoard = (page) => button(page.getByRole('dialog'), 'Add 1 board').click();

test('a table’s columns are corrected in the preview, and remembered for that header', async ({
  app,
  page,
  folder,
}) => {
  const [first, second] = [join(folder, 'march.csv'), join(folder, 'april.csv')];
  writeFileSync(first, 'Contender;Slips;Wobble\nAlder;12,5;1\nBirch;20,5;1\n');
  writeFileSync(second, 'Contender;Slips;Wobble\nAlder;30,5;1\nCedar;9,5;2\n');
  await app.drop(first);
  await expect(button(page.getByRole('dialog'), /^Add/)).toBeDisabled();
  for (const [title, role] of [
    ['Contender', 'model'],
    ['Slips', 'score'],
    ['Wobble', 'interval'],
  ]) {
    await page.getByLabel(title).selectOption(role);
    await expect(page.getByLabel(title)).toHaveValue(role);
  }
  await page.getByLabel('Better scores are').selectOption('lower');
  await expect(page.getByRole('dialog')).toContainText('2 of 2 rows get a band');
  await addBoard(page);
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Alder: 12\.5, band 11\.5–13\.5, rank 1/);

  await addFromSet(app, second);
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Cedar: 9\.5, band 7\.5–11\.5, rank 1/);
});

test('the preview lists the boards of every coding table, and says what it guessed or left unknown', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'results.md');
  const table = (heading, cost) =>
    `## ${heading}\n|Solver|Pass rate|Tasks|Cost|\n|-|-|-|-|\n|Alder|95%|20|${cost}|\n|Birch|90%|20|$2|\n`;
  writeFileSync(file, table('Python', '~$6') + table('Go', '$3') + table('Maths', '$1'));
  await app.drop(file);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('results.md holds 2 boards');
  for (const note of ['"Solver" is read as the model', '"~$6" is not an amount', 'not read: "Maths'])
    await expect(dialog).toContainText(note);
  await button(dialog, 'Add all 2').click();
  await expect(dialog).toBeHidden();
});

test('a table is pasted from a browser', async ({ app, page }) => {
  await app.clickMenu('add-board');
  await page.getByLabel('Paste a table').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/html',
      '<table><tr><th>Model<th>Resolved<tr><td>🥇 <a href="https://example.com">Alder</a><td>372/500<tr><td>Birch<td>250/500</table>',
    );
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await addBoard(page);
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Alder: 74\.4%, band 70\.4–78\.0/);
});

test('typed and corrected rows are marked, in the chart and in the report', async ({ app, page }) => {
  await openThreeBoards(app);
  await boardMenu(page, /Type or correct/);
  await type(page.getByLabel('Add a row'), 'Vendor X');
  await type(page.getByRole('listitem', { name: 'Vendor X' }).getByLabel('Score'), '90');
  await page.getByLabel('Correct a published row').selectOption('Minimax M2');
  await type(page.getByRole('listitem', { name: 'Minimax M2' }).getByLabel('Score'), '76');
  await button(page, 'Close').click();
  await expect(chartRows(page).nth(0)).toHaveAccessibleName(/^Vendor X \(typed in\): 90\.0%, band 87/);
  await expect(chartRows(page).nth(1)).toHaveAccessibleName(/^Minimax M2 \(corrected\): 76\.0%/);
  await goTo(page, 'Report');
  await expect(page.getByRole('article')).toContainText(
    'Minimax M2 was corrected by hand: score from 62 to 76.',
  );
});

test('a board is fetched by address; a refresh keeps the choices, and a failed one the board', async ({
  app,
  page,
}) => {
  let answer = readFileSync('fixtures/boards/scores.csv', 'utf8');
  const server = createServer((_, response) => response.writeHead(answer ? 200 : 429).end(answer));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const getLatest = async () => {
    await boardMenu(page, 'Get latest');
  };
  try {
    await app.clickMenu('add-board');
    await type(page.getByLabel('Address'), `http://127.0.0.1:${server.address().port}/scores.csv`);
    await addBoard(page);
    await chartRows(page).nth(1).click();
    await button(page, 'Mark as in use today').click();

    answer = `${answer.replace('70.6', '71.6').trimEnd()}\nElm,90,500,Loop,1,2025-12-01,1,yes,no\n`;
    await getLatest();
    await expect(page.getByRole('dialog')).toContainText(/1 new row: Elm.*Birch Pro \(70\.6% to 71\.6%\)/);
    await button(page, 'Close').click();
    await expect(chartRows(page).nth(2)).toHaveAccessibleName(/^Birch Pro.*in use today/);

    answer = '';
    await getLatest();
    await expect(page.getByRole('alert')).toContainText('429');
    await expect(chartRows(page).first()).toHaveAccessibleName(/^Elm/);
  } finally {
    server.close();
  }
});

test('the catalog lists the best fit first', async ({ app, page }) => {
  await openThreeBoards(app);
  await app.clickMenu('add-board');
  await expect(page.getByRole('region', { name: 'The catalog' }).getByRole('listitem').first()).toContainText(
    /OpenHands SWE-bench.*Shaped like your work.*Add$/,
  );
});

test.describe('the publishers’ files', () => {
  test.skip(!hasSharedData, 'They are not here.');

  test('Arena’s parquet, a folder of runs and a usage ranking need no questions', async ({ app, page }) => {
    await addFromSet(app, sharedPath('boards/arena-hf-parquet/arena-text-style-control-latest.parquet'));
    await expect(button(page, 'Candidates: all 389')).toBeVisible();
    await addFromSet(app, sharedPath('boards/swe-bench-pro'));
    await expect(page.getByRole('main')).toContainText('561 tasks');
    await app.drop(sharedPath('boards/openrouter/rank_week.json'));
    await expect(headline(page)).toContainText('adoption');
    await expect(question(page, 1)).toContainText('Fail');
  });

  test('LiveCodeBench is read over a window of the user’s choice', async ({ app, page }) => {
    await app.drop(sharedPath('boards/livecodebench/performances_generation.json'));
    await type(page.getByLabel('From', { exact: true }), '2023-01-01');
    await addBoard(page);
    await expect(page.getByRole('main')).toContainText('1,055 tasks');
  });
});

test('one click adds a board after a count is typed, and a wrong tie is refused', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'rates.csv');
  writeFileSync(file, 'model,score\nAlder 2,74.4\nBirch Pro,70.6\n');
  await app.clickMenu('add-board');
  await app.answerOpen(file);
  await button(page, 'Choose files…').click();
  await page.getByLabel('Tasks behind each score').fill('500');
  await addBoard(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('main')).toContainText('70.4–78.0');

  await boardMenu(page, 'Describe it…');
  await page.getByLabel('Benchmark', { exact: true }).selectOption('arena-text');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not in the unit of Arena');
  await expect(page.getByLabel('Benchmark', { exact: true })).toHaveValue('');
});
