import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTempFolders, tempFolder } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, launchApp, test } from './app';
import { findClipping } from './clipping';
import { cells, openPlan, planFile, showRun, start, turnstile } from './run-steps';
import { saveFile } from './tour';
import { expectUsable } from './usable';
import { button, expectOpened, goTo, headline, region, type } from './window';

test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 400_000 });

const A_WHOLE_RUN = { timeout: 240_000 };
const ENDED = '(Passed|Candidate failure)';

/** Old changes nothing and New solves every task, each only when the test allows. */
async function gatedTrial(folder, tasks) {
  const repo = trialRepo(tasks);
  const gate = await turnstile();
  const agents = { Old: gate.before(repo.agents.idler), New: gate.before(repo.agents.solver) };
  return { repo, gate, plan: planFile(folder, repo, agents, 1, gate.settings) };
}

test('a run is paused, cancelled, quit and resumed, and counts each attempt once', async ({ folder }) => {
  const { repo, gate, plan } = await gatedTrial(folder, 3);
  const [userData, report] = [join(folder, 'settings'), join(folder, 'trial.carryover')];
  let app = await launchApp({ userData });
  let { page } = app;
  try {
    await openPlan(app, plan);
    await saveFile(app, folder, 'trial.carryover', () => app.clickMenu('save'));
    await expect(headline(page)).toHaveText('Ready to run 6 attempts');
    await expectUsable(page, 'Ready');
    await type(page.getByLabel('Attempts at once'), '1');
    await start(app, repo.dir);
    await gate.reached(1);
    await expect(cells(page, 'Running')).toHaveCount(1);
    await expectUsable(page, 'Running');

    await button(page, 'Pause').click();
    await expect(headline(page)).toHaveText('Pausing the run');
    gate.allow(1);
    await expect(headline(page)).toHaveText('The run is unfinished');
    await expect(cells(page, ENDED)).toHaveCount(1);
    await expectUsable(page, 'Paused');

    await start(app, repo.dir, 'Resume');
    await gate.reached(2);
    await button(page, 'Cancel').click();
    await expect(page.getByRole('main')).toContainText('Cancelled');
    await expect(cells(page, 'Not run yet')).toHaveCount(5);

    gate.allow(3);
    await start(app, repo.dir, 'Resume');
    await gate.reached(4);
    await goTo(page, 'Report');
    await expect(page.getByRole('navigation')).toContainText('Running · 2 of 6');
    const asked = await app.answerPrompt('Cancel');
    await app.electron.evaluate(({ app }) => app.quit());
    await expect.poll(asked).toEqual([expect.stringContaining('A trial is running')]);
    await expect(page.getByRole('navigation')).toContainText('Running · 2 of 6');

    // The report is left as it was saved before the run, so only the runs folder knows of the attempts.
    await app.electron.evaluate(({ app, dialog }) => {
      dialog.showMessageBox = async (_window, { buttons }) => ({
        response: buttons.findIndex((label) => /^(Stop and Close|Don’t Save)$/.test(label)),
      });
      setImmediate(() => app.quit());
    });
    await app.electron.waitForEvent('close');
    expect(app.errors).toEqual([]);

    app = await launchApp({ userData, args: [report] });
    ({ page } = app);
    await expectOpened(app, 'trial');
    await showRun(page);
    await expect(cells(page, ENDED)).toHaveCount(2);
    await expect(page.getByLabel('Attempts at once')).toHaveValue('1');
    await expectUsable(page, 'Reopened');
    await button(page, 'Add them to the report').click();
    await expect(region(page, 'Results to add')).toBeHidden();
    await gate.reached(4);

    gate.allow(99);
    await start(app, repo.dir, 'Resume');
    await expect(headline(page)).toHaveText('The run is finished', A_WHOLE_RUN);
    await expect(cells(page, 'Passed')).toHaveCount(3);
    await expect(cells(page, 'Candidate failure')).toHaveCount(3);
    // Six attempts, and the two that were cut short.
    await gate.reached(8);
    await button(page, 'See the results').click();
    await expect(region(page, 'Attempts by task').getByRole('button')).toHaveCount(6);
    expect(app.errors).toEqual([]);
  } finally {
    gate.allow(99);
    await app.close();
  }
});

test('results never go into another report, and an undo does not lose them', async ({
  app,
  page,
  folder,
}) => {
  const { repo, gate, plan } = await gatedTrial(folder, 1);
  await openPlan(app, plan);
  await start(app, repo.dir);
  await gate.reached(2);
  await app.answerPrompt('Don’t Save');
  await app.clickMenu('new');
  await expect(page.getByRole('grid')).toBeHidden();
  await goTo(page, 'Running');
  await expect(headline(page)).toHaveText('Nothing to run yet');
  await expect(button(region(page, 'Another plan’s run'), 'Cancel')).toBeVisible();
  await expectUsable(page, 'Another plan is running');

  gate.allow(99);
  await expect(region(page, 'Another plan’s results')).toBeVisible(A_WHOLE_RUN);
  await expectUsable(page, 'Another plan has results');
  await button(page, 'Results').click();
  await expect(headline(page)).toHaveText('No results yet');
  await goTo(page, 'Results are waiting');
  await button(page, 'Use its plan and results').click();
  await expect(region(page, 'Verdict')).toBeVisible();

  await app.clickMenu('undo');
  await expect(headline(page)).toHaveText('Nothing to run yet');
  await app.drop(plan);
  await expect(page.getByText('Nothing to run yet')).toBeHidden();
  await showRun(page);
  await button(page, 'Add them to the report').click();
  await button(page, 'See the results').click();
  await expect(region(page, 'Attempts by task').getByRole('button')).toHaveCount(2);
});

test('a finished run is marked exploratory once its rule is loosened', async ({ app, page, folder }) => {
  const repo = trialRepo(1);
  await openPlan(app, planFile(folder, repo, { Old: repo.agents.idler, New: repo.agents.solver }));
  await start(app, repo.dir);
  await expect(region(page, 'Verdict')).toBeVisible(A_WHOLE_RUN);
  await expect(region(page, 'Verdict')).not.toContainText('Exploratory');
  await button(page, 'See the results').click();
  await type(page.getByLabel(/inconclusive on fewer than/), '2');
  await showRun(page);
  await expect(region(page, 'Verdict')).toContainText('Exploratory');
  await expectUsable(page, 'Exploratory');
});

test('a cell opens its receipts, and a reviewer without the folder is told why it cannot', async ({
  app,
  page,
  folder,
}) => {
  const repo = trialRepo(2);
  const talker = `echo '<b>first words</b>'; seq 1 40000; echo 'last words'`;
  await openPlan(app, planFile(folder, repo, { Old: talker, New: repo.agents.solver }));
  await app.answerOpen(repo.dir);
  await button(page, 'Choose another…').click();
  await expect(page.getByRole('main')).toContainText('It holds other files');
  await expect(button(page, 'Run…')).toBeHidden();
  await expectUsable(page, 'A folder in use');
  const receipts = tempFolder('receipts');
  await app.answerOpen(receipts);
  await button(page, 'Choose another…').click();
  await start(app, repo.dir);
  await expect(headline(page)).toHaveText('The run is finished', A_WHOLE_RUN);
  expect(readdirSync(receipts)).not.toEqual([]);
  await expectUsable(page, 'Finished');

  const dialog = page.getByRole('dialog');
  await button(page, 'Use the default folder').focus();
  for (const key of ['Tab', 'ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(dialog).toContainText('New, T02, attempt 1');
  await expect(dialog.locator('code.added')).toContainText(['exports.price = 1002;']);
  await expectUsable(page, 'A patch');
  await button(dialog, 'Grading log').click();
  await expect(dialog).toContainText('ok tests/part2.test.js');
  await page.keyboard.press('Escape');
  await expect(cells(page, 'Passed').last()).toBeFocused();
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key);
  await expect(dialog).toContainText('The agent changed nothing.');
  await button(dialog, 'Transcript').click();
  await expect(dialog).toContainText(/<b>first words<\/b>[^]*characters are left out[^]*last words/);
  await expectUsable(page, 'A long transcript');
  await page.keyboard.press('Escape');

  const shared = await saveFile(app, folder, 'shared.carryover', () => app.clickMenu('save-to-share'));
  const reviewer = await launchApp({ args: [shared] });
  try {
    await expectOpened(reviewer, 'shared');
    await showRun(reviewer.page);
    await expect(headline(reviewer.page)).toHaveText('This report holds 4 of 4 attempts');
    await expect(cells(reviewer.page, 'Passed')).toHaveCount(2);
    await expect(button(reviewer.page, /^(Run|Resume).*…/)).toBeHidden();
    await expectUsable(reviewer.page, 'Shared');
    await cells(reviewer.page, 'Passed').first().click();
    await expect(reviewer.page.getByRole('dialog')).toContainText('A report holds no code or transcripts');
    await reviewer.page.keyboard.press('Escape');
    await reviewer.answerOpen(receipts);
    await button(reviewer.page, 'Find the runs folder…').click();
    await expect(headline(reviewer.page)).toHaveText('The run is finished');
    await cells(reviewer.page, 'Passed').first().click();
    await expect(reviewer.page.getByRole('dialog').locator('code.added')).toContainText([
      'exports.price = 1001;',
    ]);
  } finally {
    await reviewer.close();
  }
});

test('nothing runs before consent, and three faults stop a run with their cause', async ({
  app,
  page,
  folder,
}) => {
  const repo = trialRepo(3);
  const [marker, mended] = [join(folder, 'marker'), join(folder, 'mended')];
  const touch = `touch "${marker}"`;
  const setup = `${touch}; test -e "${mended}" || { echo 'No compiler here'; exit 1; }`;
  const commands = { ...repo.commands, setup, grading: `${touch}; ${repo.commands.grading}` };
  await openPlan(app, planFile(folder, { ...repo, commands }, { Old: `${touch}; :`, New: `${touch}; true` }));
  const report = await saveFile(app, folder, 'trial.carryover', () => app.clickMenu('save'));
  await app.clickMenu('new');
  await expectOpened(app, 'Untitled');
  await app.drop(report);
  await expectOpened(app, 'trial');
  await showRun(page);

  const dialog = page.getByRole('dialog');
  await page.getByLabel('Budget').fill('lots');
  await button(page, 'Run…').click();
  await expect(page.getByLabel('Budget')).toBeFocused();
  await page.getByLabel('Budget').fill('25');
  await app.answerOpen(repo.dir);
  await button(page, 'Run…').click();
  await expect(dialog.locator('code')).toHaveText([setup, commands.grading, `${touch}; :`, `${touch}; true`]);
  await expect(dialog).toContainText('$25.00');
  await expectUsable(page, 'Consent');
  await button(dialog, 'Cancel').click();
  expect(existsSync(marker)).toBe(false);

  await start(app, repo.dir);
  await expect(page.getByRole('main')).toContainText(/three environment faults.*setup/, A_WHOLE_RUN);
  expect(existsSync(marker)).toBe(true);
  await expectUsable(page, 'Faults');
  await cells(page, 'Environment fault').first().click();
  await expect(dialog).toContainText('No compiler here');
  await expectUsable(page, 'A fault');
  await page.keyboard.press('Escape');

  writeFileSync(mended, '');
  await start(app, repo.dir, 'Resume');
  await expect(page.getByRole('main')).toContainText('the budget cannot be kept', A_WHOLE_RUN);
  await page.getByLabel('Allow unknown costs').check();
  await start(app, repo.dir, 'Resume');
  await expect(cells(page, 'Candidate failure')).toHaveCount(6, A_WHOLE_RUN);
});

test('a grid of 3,200 attempts fits, and is one tab stop', async ({ app, page, folder }) => {
  const repo = trialRepo(1);
  const tasks = Array.from({ length: 160 }, (_, at) => ({ ...repo.tasks[0], id: `task-${at + 1}` }));
  const names = ['Claude Sonnet 5 (high)', 'Claude Opus 5 (high)', 'GPT-5.6 Sol', 'K'.repeat(80)];
  const agents = Object.fromEntries(names.map((name) => [name, 'true']));
  await openPlan(app, planFile(folder, { ...repo, tasks }, agents, 5));
  await expect(headline(page)).toHaveText('Ready to run 3,200 attempts');
  await page.setViewportSize({ width: 1024, height: 700 });
  expect(await page.evaluate(findClipping)).toEqual([]);
  await button(page, 'Choose another…').focus();
  for (const key of ['Tab', 'Control+End', 'PageUp', 'ArrowLeft']) await page.keyboard.press(key);
  const focused = page.locator(':focus');
  await expect(focused).toHaveAttribute('aria-label', `${names[3]}, task-150, attempt 4: Not run yet`);
  await expect(focused).toBeInViewport();
  await page.keyboard.press('Shift+Tab');
  await expect(focused).toHaveText('Choose another…');
});
