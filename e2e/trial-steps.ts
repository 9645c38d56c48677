// The steps of planning a trial that Carryover runs, as a user takes them in the window.
import type { trialRepo } from '../testing/trial-repo';
import { type App, expect } from './app';
import { button, chooseRepository, goTo, headline, region, type } from './window';

type Repo = ReturnType<typeof trialRepo>;

interface Choices {
  /** Otherwise the plan is put under the fixed rule. */
  race?: boolean;
  tasks?: number;
  attempts?: number;
  /** Each is a name and a custom command. By default the baseline idles and the challenger solves. */
  baseline?: [string, string];
  challenger?: [string, string];
}

export const nextStep = (page) => region(page, 'Next step');
export const candidate = (page, name) => region(page, 'Candidates').getByRole('group', { name, exact: true });

export async function runByCommand(page, [name, command]: [string, string]) {
  await candidate(page, name).getByLabel('Agent').selectOption('command');
  await type(candidate(page, name).getByLabel('Command'), command);
}

/** A race folds its commands away, unless none could be guessed. */
export async function showCommands(page) {
  await expect(region(page, 'Tasks')).toContainText('checked', { timeout: 60_000 });
  if (!(await page.getByLabel(/^Setup in/).isVisible()))
    await page.getByText('How each attempt is graded').click();
}

/** Ends on the Plan tab, with tasks that are not yet checked. */
export async function draftPlan(app: App, repo: Repo, choices: Choices = {}) {
  const { page } = app;
  const { tasks = repo.tasks.length, attempts = 2 } = choices;
  const { baseline = ['Idler', repo.agents.idler], challenger = ['Solver', repo.agents.solver] } = choices;
  await chooseRepository(app, repo.dir);
  await goTo(page, /^Trial/);
  await type(page.getByLabel('Baseline'), baseline[0]);
  for (const remove of (await button(region(page, 'Candidates'), /^Remove/).all()).reverse())
    await remove.click();
  await type(page.getByLabel('Add a challenger'), challenger[0]);
  for (const each of [baseline, challenger]) await runByCommand(page, each);
  if (choices.race) await type(page.getByLabel('At most'), String(tasks));
  else {
    await button(page, 'A fixed trial').click();
    await type(page.getByLabel('Attempts', { exact: true }), String(attempts));
    await type(page.getByLabel('Held-out tasks', { exact: true }), String(tasks));
  }
  await button(page, /^Propose/).click();
  if (choices.race) await showCommands(page);
  await type(page.getByLabel(/^Setup in/), repo.commands.setup);
  await type(page.getByLabel(/^Grading in/), repo.commands.grading);
}

export async function startCheck(page) {
  await button(page, 'Check the tasks…').click();
  await button(page, 'Run these commands').click();
}

export const expectChecked = (page) =>
  expect(nextStep(page)).toContainText(/review the prompts|lock the plan/, { timeout: 240_000 });

/** Ends on the Run tab. */
export async function planCheckAndLock(app: App, repo: Repo, choices: Choices = {}) {
  const { page } = app;
  await draftPlan(app, repo, choices);
  await startCheck(page);
  await expectChecked(page);
  await button(page, 'Lock the plan').click();
  await expect(button(page, 'Run')).toHaveAttribute('aria-pressed', 'true');
  await headline(page).waitFor();
}
