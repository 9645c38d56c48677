import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { blankSheet } from '../app/report/brief/trial-sheets';
import { writePlanFile } from '../app/report/file/plan';
import { git, pythonRepo, removeTempFolders } from '../testing/git-repo';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { lockedPlan } from '../testing/trials';
import { expect, runCli, test } from './app';
import { openThreeBoards } from './three-boards';
import {
  addFromSet,
  askForAppendix,
  button,
  chooseRepository,
  expectOpened,
  goTo,
  headline,
  type,
} from './window';

test.afterAll(removeTempFolders);

const readCsvText = (text) => Papa.parse(text.trim(), { header: true }).data;
const readCsv = (file) => readCsvText(readFileSync(file, 'utf8'));
const region = (page, name) => page.getByRole('region', { name });

async function saveTo(app, folder, name, act) {
  await app.answerSave(join(folder, name));
  await act();
  await expect(app.page.getByText(`Saved ${name}.`)).toBeVisible();
  return join(folder, name);
}

async function addResults(app, path) {
  await app.answerOpen(path);
  await button(app.page, 'Results').click();
  await button(app.page, 'Add results…').click();
}

test('from a repository through plan, lock and a filled sheet to the exported report', async ({
  app,
  page,
  folder,
}) => {
  const repository = pythonRepo();
  await openThreeBoards(app);
  await chooseRepository(app, repository);
  await goTo(page, 'Trial');
  await button(page, 'Use my own harness').click();
  await type(page.getByLabel('Baseline'), 'Claude 4 Sonnet');
  const removals = button(region(page, 'Candidates'), /^Remove/);
  for (let left = await removals.count(); left > 0; left--) await removals.first().click();
  await type(page.getByLabel('Add a challenger'), 'Claude 4.5 Opus');
  await type(page.getByLabel('Attempts', { exact: true }), '5');
  await expect(page.getByRole('main')).toContainText(
    '40 held-out tasks of 5 attempts can confirm a true advantage of about 17 points',
  );
  await type(page.getByLabel('Held-out tasks', { exact: true }), '20');
  await type(page.getByLabel('Attempts', { exact: true }), '2');
  await button(page, 'Propose 20 tasks from history').click();
  await expect(page.getByRole('heading', { name: /20 held-out/ })).toBeVisible();
  await expect(button(page, 'Lock the plan')).toBeDisabled();
  await type(page.getByLabel('Harness', { exact: true }), 'Claude Code');
  await type(page.getByLabel('Grading command'), 'pytest');
  await button(page, 'Lock the plan').click();

  const plan = await saveTo(app, folder, 'plan.json', () => button(page, 'Save the plan’s file…').click());
  const tasks = readCsv(
    await saveTo(app, folder, 'tasks.csv', () => button(page, 'Export the task list…').click()),
  );
  for (const task of tasks)
    expect(git(repository, ['rev-parse', `${task.reference_commit}^`]).trim()).toBe(task.base_commit);
  const sheet = await saveTo(app, folder, 'sheet.csv', () =>
    button(page, 'Export a blank results sheet…').click(),
  );

  // The challenger passes everything, the baseline a quarter of the held-out tasks; one attempt dies.
  const heldOut = tasks.filter(({ part }) => part === 'held-out').map(({ task }) => task);
  const rows = readCsv(sheet).map((row) => ({
    ...row,
    outcome: row.candidate === 'Claude 4.5 Opus' || heldOut.indexOf(row.task) % 4 === 0 ? 'pass' : 'fail',
  }));
  rows.find((row) => row.task === heldOut[1] && row.candidate === 'Claude 4 Sonnet').outcome = 'error';
  writeFileSync(sheet, Papa.unparse(rows));
  await addResults(app, sheet);
  await expect(headline(page)).toContainText('Supported');
  await expect(page.locator('[aria-current=page]')).toHaveText('Trial');
  await expect(region(page, 'Decision-grade')).toContainText(
    'On 20 shared tasks, Claude 4.5 Opus is +75.0 points',
  );
  await expect(region(page, 'Board against reality')).toContainText('The order held');
  expect(runCli(['trial', 'judge', plan, sheet]).status).toBe(0);

  await button(
    region(page, 'Failures by cause').getByRole('row', { name: /Undetermined/ }),
    'Reclassify…',
  ).click();
  await page.getByLabel('Count as').selectOption('fault');
  await page.getByLabel('Your reason').fill('The runner lost its disk.');
  await button(page, 'Reclassify').click();

  await askForAppendix(page);
  const html = readFileSync(
    await saveTo(app, folder, 'report.html', () => app.clickMenu('export-html')),
    'utf8',
  );
  for (const words of [
    'Supported: the runs show a lead',
    'decision-grade',
    'The runner lost its disk.',
    'Board against reality',
  ])
    expect(html).toContain(words);
  for (const task of tasks) expect(html).not.toContain(task.base_commit);
  expect(runCli(['verify', join(folder, 'report.html')]).status).toBe(0);

  await goTo(page, /^Trial/);
  await button(page, 'Plan').click();
  await button(page, 'Change it, as a new plan').click();
  await button(page, /^Drop/).last().click();
  await button(page, 'Lock the plan').click();
  await expect(region(page, 'The locked plan')).toContainText('It replaces 1 earlier plan');
  await expect(page.getByRole('navigation')).toContainText('1 closed');
  await app.drop(sheet);
  await expect(region(page, 'Exploratory')).toContainText('the hash of another plan');

  // The exported report has only the tasks' ids, until the plan's file is opened beside it.
  await app.answerPrompt('Don’t Save');
  await app.drop(join(folder, 'report.html'));
  await expectOpened(app, 'report.html');
  await goTo(page, 'Trial');
  await button(page, 'Plan').click();
  await expect(region(page, 'The locked plan')).toContainText('keeps only the tasks’ ids');
  await expect(button(page, 'Export the task list…')).toBeDisabled();
  await app.drop(plan);
  // Once the file has been read, the screen goes back to the results.
  await expect(button(page, 'Results')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Plan').click();
  await expect(button(page, 'Export the task list…')).toBeEnabled();
});

test('a board’s advice opens the Decision’s trial, starting with the pair that it names', async ({
  app,
  page,
  folder,
}) => {
  const planned =
    'Plan a trial of Gemini 3 Pro Preview, Claude 4.5 Sonnet and Claude 4 Opus against Claude 4.5 Opus';
  await openThreeBoards(app);
  writeFileSync(join(folder, 'own.csv'), 'model,score,tasks\nAlder,51,100\nBirch,50,100\n');
  await addFromSet(app, join(folder, 'own.csv'));
  await expect(page.getByRole('main')).toContainText(
    'starting with Claude 4.5 Opus and Gemini 3 Pro Preview',
  );
  await button(page, 'Plan a trial').click();
  await expect(headline(page)).toHaveText(planned);

  writeFileSync(join(folder, 'plan.json'), writePlanFile(lockedPlan(12)));
  await app.answerOpen(join(folder, 'plan.json'));
  await button(page, 'Open a plan…').click();
  await expect(headline(page)).toHaveText('Locked: New against Old');
  const askAgain = async () => {
    await goTo(page, 'own');
    await button(page, 'Plan a trial').click();
  };
  await askAgain();
  await expect(region(page, 'A new plan')).toContainText('This plan is locked');
  await button(page, 'Start a new plan for them').click();
  await expect(headline(page)).toHaveText(planned);
  await type(page.getByLabel('Baseline'), 'Cedar');
  await askAgain();
  await expect(headline(page)).toHaveText(planned);
  await expect(page.getByRole('heading', { name: /12 held-out/ })).toBeVisible();
  await type(page.getByLabel('The lead that would make you switch'), '60');
  await expect(button(region(page, 'Size'), 'Too small').first()).toBeDisabled();
});

test('a job that died in Docker shows its reason, and no score', async ({ app, page }) => {
  test.skip(!hasSharedData, 'The harnesses’ own files are not here.');
  await app.drop(sharedPath('runs/harbor/2026-03-31__19-53-42'));
  await expect(headline(page)).toContainText('Not valid');
  await expect(region(page, 'Each candidate')).toContainText('None of its 5 attempts was graded');
  await expect(region(page, 'Each candidate')).not.toContainText('%');
  await expect(region(page, 'Failures by cause')).toContainText('Environment fault');
});

test('an undo keeps the record of results that were seen, and a moved limit is a departure', async ({
  app,
  page,
  folder,
}) => {
  const locked = lockedPlan(12);
  const sheet = (name, winner) => {
    const rows = readCsvText(blankSheet(locked)).map((row) => ({
      ...row,
      outcome: row.candidate === winner ? 'pass' : 'fail',
    }));
    writeFileSync(join(folder, name), Papa.unparse(rows));
    return join(folder, name);
  };
  writeFileSync(join(folder, 'plan.json'), writePlanFile(locked));
  await button(page, 'Open the example').click();
  await goTo(page, 'Trial');
  await app.answerOpen(join(folder, 'plan.json'));
  await button(page, 'Open a plan…').click();
  await expect(headline(page)).toContainText('Locked');
  await addResults(app, sheet('first.csv', 'Old'));
  await expect(headline(page)).toContainText('Refuted');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(headline(page)).toHaveText('No results yet');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(region(page, 'Decision-grade')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await addResults(app, sheet('second.csv', 'New'));
  await expect(region(page, 'Exploratory')).toContainText('first.csv were seen after the lock');
  await type(page.getByLabel(/ungraded attempts are over/), '50');
  await expect(region(page, 'Exploratory')).toContainText('is 50%, but the plan was locked with 20%');
});
