import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pythonRepo, removeTempFolders } from '../testing/git-repo';
import { pythonTeam } from '../testing/python-team';
import { expect, test } from './app';
import { openReport, openThreeBoards } from './three-boards';
import {
  addFromSet,
  boardMenu,
  button,
  chartRows,
  chooseRepository,
  goTo,
  headline,
  question,
  type,
} from './window';

test.afterAll(removeTempFolders);

test('the example opens on a trial of current models, with the boards behind it', async ({ page }) => {
  await button(page, 'Open the example').click();
  await expect(headline(page)).toHaveText(/^Trial GPT-6\.2 Sol.* against Claude Opus 5\.5/);
  await expect(page.getByRole('navigation')).toContainText(/pytest.*\$40,000.*Ramp.*Terminal-Bench 4\.1/);
});

test('a library board shows its figures as a table, and says where they are from', async ({ app, page }) => {
  await openReport(app, pythonTeam, 'python-team');
  await goTo(page, 'OpenHands SWE-bench');
  await expect(headline(page)).toContainText('may narrow your shortlist');
  await button(page, 'Table').click();
  await expect(page.getByRole('row', { name: /claude-fable-5/ })).toContainText('93.7–97.2');

  await goTo(page, 'DeepSWE');
  await expect(page.getByRole('main')).toContainText('Datacurve, 22 Sep 2026, in Carryover’s library');
});

test('a prior’s advice leads to a better board that the report has', async ({ app, page }) => {
  await openThreeBoards(app);
  await goTo(page, 'Aider polyglot');
  await button(page, 'Look at SWE-bench bash-only').click();
  await expect(headline(page)).toContainText('4 of 12');
});

test('every neighbour ties, yet the first is ahead of the last', async ({ app, page }) => {
  await addFromSet(app, 'fixtures/boards/ratings.csv');
  const relations = page.locator('.band-row > text:first-child');
  await chartRows(page).first().click();
  await expect(relations).toHaveText(['this row', 'tie', 'tie', 'tie', 'behind']);
  await page.keyboard.press('End');
  await expect(relations).toHaveText(['ahead', 'ahead', 'tie', 'tie', 'this row']);

  await button(page, 'Mark as in use today').click();
  await expect(chartRows(page).last()).toHaveAccessibleName(/in use today/);
});

test('a bare table gets bands and a verdict once it is tied to the catalog', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'slide.csv');
  writeFileSync(file, 'model,score\nAlder,74.4\nBirch,55\nCedar,\n');
  await chooseRepository(app, pythonRepo());
  await addFromSet(app, file);
  await expect(headline(page)).toContainText('A prior');
  await expect(chartRows(page).first()).toHaveAccessibleName(/no band/);
  await expect(button(page, 'Describe this board')).toHaveCount(1);

  await boardMenu(page, 'Describe it…');
  await page.getByLabel('Benchmark', { exact: true }).selectOption('swe-bench-verified');
  await button(page, 'Close').click();
  await expect(headline(page)).toHaveText('This board may narrow your shortlist to 1 of 2');
  await expect(chartRows(page).first()).toHaveAccessibleName(/70\.4–78\.0/);
  await expect(chartRows(page).last()).toHaveAccessibleName('Cedar: no score, no band');
});

test('a table can be described by hand, and a threshold changed', async ({ app, page }) => {
  await chooseRepository(app, pythonRepo());
  await addFromSet(app, 'fixtures/boards/scores.csv');
  await boardMenu(page, 'Describe it…');
  await page.getByLabel('How it measures').selectOption('frozen-tasks');
  await page.getByLabel('Graded by tests').selectOption('yes');
  await page.getByLabel('Changes to an existing codebase').check();
  await type(page.getByLabel('Add a language'), 'python');
  await type(page.getByLabel('1–10 lines'), '60');
  await type(page.getByLabel('11–50 lines'), '40');
  await button(page, 'Close').click();
  await expect(headline(page)).toContainText('may narrow your shortlist to 2 of');

  await button(question(page, 3), /checks/).click();
  await type(page.getByLabel(/The margin passes when/), '90');
  await expect(headline(page)).toContainText('separates too few');
  await button(page, /^Reset to 33/).click();
  await expect(headline(page)).toContainText('may narrow');
});

test('a bad file is refused by name and place, and nothing is lost', async ({ app, page, folder }) => {
  const file = join(folder, 'mixed.csv');
  writeFileSync(file, 'model,score,tasks\nAlder,74.2,500\nBirch,0.744,500\n');
  await openThreeBoards(app);
  await app.drop(file);
  await expect(page.getByRole('alert')).toContainText(/mixed\.csv, line 3/);
  await button(page, 'Cancel').click();
  await expect(headline(page)).toContainText('4 of 12');
});
