// Walks every screen, dialog and menu, for the tests that judge each one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { pythonRepo } from '../testing/git-repo';
import { pythonTeam } from '../testing/python-team';
import { type App, expect } from './app';
import { openReport } from './three-boards';
import { boardMenu, button, chartRows, chooseRepository, goTo, headline, question, type } from './window';

/** Names of 80 characters: with spaces, with hyphens, and with nowhere to break. */
const LONG = [
  'Alder Ultra 2 Preview (extended thinking, 64k budget) with the Loop harness, run two',
  'acme-research/birch-coder-480b-a35b-instruct-fp8-dynamic-2026-03-14-high-reasoning',
  'Cedar_Mixture_Of_Experts_Instruct_Long_Context_Quantised_Nightly_Build_20260314_rc1',
].map((name) => name.slice(0, 80));

/** Of 100 tasks the three pass 70, 60 and 20, each more cheaply than the last. */
function longNamedBoard(folder: string) {
  const rows = LONG.flatMap((model, rank) =>
    Array.from({ length: 100 }, (_, at) => ({
      model,
      task: `t${at}`,
      outcome: (at + 15 * rank) % 100 < [70, 60, 20][rank] ? 'pass' : 'fail',
      cost: [2, 0.4, 0.05][rank],
    })),
  );
  writeFileSync(join(folder, 'long-names.csv'), Papa.unparse(rows));
  return join(folder, 'long-names.csv');
}

export async function saveFile(app: App, folder: string, name: string, act: () => Promise<unknown>) {
  await app.answerSave(join(folder, name));
  await act();
  await expect(app.page.getByText(`Saved ${name}.`)).toBeVisible();
  return join(folder, name);
}

type Visit = (place: string) => Promise<void>;

/** Visits a dialog, menu or popover, and closes it. */
async function visitLayer({ page }: App, visit: Visit, place: string) {
  const layer = page.locator('[role=dialog], [role=menu]');
  await expect(layer).toHaveCount(1);
  await visit(place);
  await page.keyboard.press('Escape');
  await expect(layer).toHaveCount(0);
}

async function emptyScreens(app: App, visit: Visit) {
  const { page } = app;
  await headline(page).waitFor();
  await visit('Start');
  await goTo(page, 'Options and bill');
  await visit('Your options, empty');
  await goTo(page, 'Not described yet');
  await visit('Your work, empty');
  await goTo(page, 'More boards');
  await visit('Add a board');
  await app.drop('fixtures/boards/swe-bench.json');
  await visitLayer(app, visit, 'Import of a set');
}

/** The start screen as it is filled in, and the Decision on the library's boards. */
async function startScreens(app: App, visit: Visit) {
  const { page } = app;
  await goTo(page, 'Carryover');
  await app.answerOpen(pythonRepo());
  await button(page, 'Choose a repository…').click();
  await expect(page.getByRole('region', { name: 'Your work' })).toContainText('Mostly Python');
  await type(page.getByLabel('In use today'), 'Claude Sonnet 5');
  await type(page.getByLabel('Add a model'), `Claude Opus 5, GPT-5.6 Sol, Kimi K3, ${LONG[2]}`);
  await type(page.getByLabel('Today’s bill'), '30000');
  await visit('Start, filled in');
  await button(page, 'See the decision').click();
  await page.getByRole('region', { name: 'The options on each board' }).waitFor();
  await visit('Decision, with assumptions');
  await app.answerPrompt('Don’t Save');
}

async function boardScreens(app: App, visit: Visit, folder: string) {
  const { page } = app;
  await app.clickMenu('open-example');
  await expect(headline(page)).toContainText('GPT-6.2 Sol');
  await visit('Decision');
  await openReport(app, pythonTeam, 'python-team');
  await goTo(page, 'OpenHands SWE-bench');
  await button(question(page, 2), /checks/).click();
  await visit('A passing board');
  await button(page, /^Candidates/).click();
  await visitLayer(app, visit, 'Candidates');
  await button(page, 'Board').click();
  await visitLayer(app, visit, 'Board menu');
  await button(page, /^sources$|data note/).click();
  await visitLayer(app, visit, 'Sources');
  await goTo(page, 'DeepSWE');
  await button(page, 'Its history').click();
  await expect(page.getByRole('region', { name: /^Over 2 snapshots/ })).toContainText('rows added');
  await visit('A board’s history');
  await chooseRepository(app, pythonRepo());
  await visit('Your work, scanned');

  await app.drop(longNamedBoard(folder));
  await button(page, 'Add 1 board').waitFor();
  await visit('Import');
  await button(page, 'Add 1 board').click();
  await expect(chartRows(page)).toHaveCount(3);
  await chartRows(page).nth(1).click();
  await button(page, 'Mark as in use today').click();
  await button(question(page, 1), /checks/).click();
  await visit('A prior');
  await button(page, 'Table').click();
  await visit('Table view');
  await boardMenu(page, 'Describe it…');
  await visitLayer(app, visit, 'Describe');
  await boardMenu(page, 'Type or correct rows…');
  await visitLayer(app, visit, 'Typed rows');
  await app.answerOpen(longNamedBoard(folder));
  await boardMenu(page, 'Update from a file…');
  await page.getByRole('dialog').waitFor();
  await visitLayer(app, visit, 'What changed');
}

async function decidingScreens(app: App, visit: Visit) {
  const { page } = app;
  await button(page, 'Compare with the leader').click();
  await page.getByLabel('Add to the report').check();
  await visit('Pair');
  await button(page, 'All against the one in use').click();
  await visit('Pair, all against one');
  await goTo(page, 'Cost');
  await page.getByLabel('On the board').selectOption({ label: 'long-names' });
  await visit('Cost');
  await app.drop('fixtures/prices/runs.yml');
  await expect(page.getByRole('navigation')).toContainText('runs');
  await app.drop('fixtures/prices/litellm.json');
  await page.getByLabel('On the board').selectOption({ label: 'runs' });
  await expect(page.getByRole('region', { name: 'Prices', exact: true })).toContainText('LiteLLM');
  await visit('Cost with prices');

  await goTo(page, 'Options and bill');
  for (const name of [LONG[1], LONG[2], 'Claude 4.5 Opus, Claude 4 Sonnet, GPT-5']) {
    await type(page.getByLabel('Add a model'), name);
  }
  await visit('Your options');
  await button(page, 'Edit names…').first().click();
  await visitLayer(app, visit, 'Its names');
  await goTo(page, 'Compare boards');
  await visit('Compare');
  await button(page, 'Models').click();
  await visit('Compare, by model');
  await button(page, 'By language').click();
  await visit('Compare, by language');
  await goTo(page, 'Decision');
  await visit('Decision, with long names');
}

async function trialScreens(app: App, visit: Visit, folder: string) {
  const { page } = app;
  await goTo(page, 'Trial');
  await type(page.getByLabel('Add a challenger'), LONG[2]);
  await visit('Trial plan, a race');
  await button(page, 'A fixed trial').click();
  await type(page.getByLabel('Held-out tasks', { exact: true }), '10');
  await button(page, /^Propose/).click();
  await page.getByLabel(/^Grading in/).waitFor();
  await visit('Trial plan, to run here');
  await button(page, 'Use my own harness').click();
  await type(page.getByLabel('Harness', { exact: true }), 'Loop');
  await type(page.getByLabel('Grading command'), 'pytest');
  await expect(button(page, 'Lock the plan')).toBeEnabled();
  await visit('Trial plan');
  await button(page, 'Lock the plan').click();
  const sheet = await saveFile(app, folder, 'sheet.csv', () => button(page, /^Export a blank/).click());
  await visit('Trial locked');

  const rows = Papa.parse<object>(readFileSync(sheet, 'utf8').trim(), { header: true }).data;
  const outcome = (at) => (at === 4 ? 'error' : at % 5 < 3 ? 'pass' : 'fail');
  writeFileSync(sheet, Papa.unparse(rows.map((row, at) => ({ ...row, outcome: outcome(at) }))));
  await app.drop(sheet);
  await page.getByRole('region', { name: 'Failures by cause' }).waitFor();
  await visit('Trial results');
  await button(page, 'Reclassify…').first().click();
  await visitLayer(app, visit, 'Reclassify');
  await goTo(page, 'Decision');
  await visit('Decision, after a trial');
}

async function reportScreens(app: App, visit: Visit, folder: string) {
  const { page } = app;
  await app.answerSave(join(folder, 'tour.carryover'));
  await app.clickMenu('save-as');
  await expect(() => readFileSync(join(folder, 'tour.carryover'))).toPass({ timeout: 20_000 });
  await app.drop(join(folder, 'tour.carryover'));
  // Until then the banner is that of the report that is being replaced.
  await page.getByText(/^Shown as saved/).waitFor();
  await button(page, 'About this check').click();
  await visitLayer(app, visit, 'About this check');
  await button(page, 'What has changed since?').click();
  await page.getByRole('article').waitFor();
  await visit('What has changed since');
  await goTo(page, 'Report');
  await button(page, 'Record the decision…').click();
  await visit('Record the decision');
  await button(page, 'Record it').click();
  await visit('Rounds');

  await goTo(page, 'Report');
  await page.getByRole('article').waitFor();
  await page
    .locator('details')
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
  await button(page, 'Export').click();
  await visitLayer(app, visit, 'Report and its menu');
  await button(page, 'Present').click();
  await button(page, 'Next →').waitFor();
  await visit('Present');
  await button(page, 'Next →').click();
  await visit('Present, a table');
  await page.keyboard.press('Escape');
}

/** Calls `visit` at each stop, and ends on the report. */
export async function tour(app: App, folder: string, visit: Visit) {
  app.page.setDefaultTimeout(30_000);
  for (const part of [
    emptyScreens,
    startScreens,
    boardScreens,
    decidingScreens,
    trialScreens,
    reportScreens,
  ]) {
    await part(app, visit, folder);
  }
}
