// Planning a trial that Carryover runs: agents, commands, the check, the prompts and the lock.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { removeTempFolders } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, launchApp, test } from './app';
import { saveFile } from './tour';
import { candidate, draftPlan, expectChecked, nextStep, startCheck } from './trial-steps';
import { expectUsable } from './usable';
import { button, chooseRepository, expectOpened, goTo, headline, region, type } from './window';

test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 300_000 });

const rows = (page) => page.getByRole('table', { name: 'Tasks' }).getByRole('row');
const holding = (page) => rows(page).filter({ hasText: /Valid/ });
const testFileIn = async (row) => /tests\/part\d+\.test\.js/.exec(await row.innerText())[0];

test('a plan is checked after consent, its prompts are edited by keyboard, and it locks', async ({
  app,
  page,
  folder,
}) => {
  const repo = trialRepo(5);
  await draftPlan(app, repo, { tasks: 3 });
  await expect(rows(page)).toHaveCount(3);
  const broken = await testFileIn(rows(page).nth(1));
  const ran = join(folder, 'ran');
  const grading = `touch ${ran}; case {tests} in *${broken}) echo the till is jammed; exit 1;; esac; ${repo.commands.grading}`;
  await type(page.getByLabel(/^Grading in/), grading);

  await button(page, 'Check the tasks…').click();
  await expect(page.getByRole('dialog')).toContainText(grading);
  await expectUsable(page, 'Consent');
  await button(page, 'Cancel').click();
  expect(existsSync(ran)).toBe(false);
  await startCheck(page);
  await expectChecked(page);
  await expect(holding(page)).toHaveCount(3);
  await expect(rows(page).nth(1)).toContainText('(replacement)');
  await expect(rows(page).filter({ hasText: broken })).toHaveCount(0);
  await region(page, 'Failed the check').getByText('fail even with the real change').click();
  await expect(page.getByRole('group', { name: 'The end of its log' })).toContainText('the till is jammed');
  await expectUsable(page, 'Checked');

  await type(page.getByLabel(/^Setup in/), 'true');
  await expect(rows(page).filter({ hasText: 'Check again' })).toHaveCount(3);
  await expect(button(page, 'Lock the plan')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(holding(page)).toHaveCount(3);

  const firstPrompt = button(page, /^Prompt of/).first();
  await firstPrompt.press('Enter');
  const prompt = page.getByRole('dialog').getByRole('textbox', { name: 'Prompt' });
  const diff = page.getByRole('group', { name: 'The real change' });
  const price = /to (\d+)/.exec(await prompt.inputValue())[1];
  await expect(diff.locator('code.added')).toContainText([`exports.price = ${price};`]);
  await prompt.fill('Mend it');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('With 2 words');
  await expectUsable(page, 'Prompts');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(prompt).toHaveValue(/^Set the price/m);
  await expect(diff).not.toContainText(price);
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(prompt).toHaveValue('Mend it');
  await prompt.fill('Mend it\nwith care');
  await page.keyboard.press('Escape');
  await expect(firstPrompt).toBeFocused();

  await button(page, 'Lock the plan').click();
  await expect(button(page, 'Run')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Plan').click();
  await expect(region(page, 'The locked plan')).toContainText(grading);
  await expectUsable(page, 'Locked');
  const file = await saveFile(app, folder, 'plan.json', () => button(page, 'Save the plan’s file…').click());
  expect(readFileSync(file, 'utf8')).toContain(JSON.stringify('Mend it\nwith care'));
  await app.answerOpen(folder);
  await button(page, 'Export for Harbor…').click();
  const exported = () => readdirSync(folder, { recursive: true, encoding: 'utf8' });
  await expect
    .poll(() => exported().filter((name) => /^harbor-.*instruction\.md$/.test(name)))
    .toHaveLength(3);
});

test('a stopped check keeps what held, and what was edited meanwhile', async ({ app, page, folder }) => {
  const repo = trialRepo(3);
  await draftPlan(app, repo);
  const [slow, gate] = [await testFileIn(rows(page).last()), join(folder, 'gates', 'gate')];
  mkdirSync(dirname(gate));
  writeFileSync(gate, '');
  await page.getByText('What the sandbox lets through').click();
  await type(page.getByLabel('Hidden paths that may be read'), dirname(gate));
  await type(
    page.getByLabel(/^Grading in/),
    `case {tests} in *${slow}) while [ -e ${gate} ]; do sleep 0.2; done;; esac; ${repo.commands.grading}`,
  );
  await startCheck(page);
  await expect(nextStep(page)).toContainText('2 held', { timeout: 120_000 });
  await expectUsable(page, 'Checking');
  await type(candidate(page, 'Solver').getByLabel('Challenger'), 'Renamed');
  await button(rows(page).first(), /^Drop/).click();
  await goTo(page, 'Options and bill');
  await goTo(page, /^Trial/);
  await button(page, /^Stop/).click();

  await expect(nextStep(page)).toContainText('1 of the 2 tasks still to check');
  await expect(rows(page)).toHaveText([/Valid/, /Not checked/]);
  await expect(candidate(page, 'Renamed').getByLabel('Command')).toHaveValue(repo.agents.solver);
  await button(page, 'Use my own harness').click();
  await expect(page.getByLabel('Harness', { exact: true })).toBeVisible();
  await button(page, 'Run it here').click();
  rmSync(gate);
  await startCheck(page);
  await expectChecked(page);
  await expect(holding(page)).toHaveCount(2);
});

test('“Plan this trial” fills it all in, and opening the report runs nothing', async ({ folder }) => {
  test.skip(process.platform === 'win32', 'The stand-in for an agent is a shell script.');
  const [bin, asked] = [join(folder, 'bin'), join(folder, 'asked')];
  mkdirSync(bin);
  for (const name of ['claude', 'codex', 'opencode'])
    writeFileSync(join(bin, name), `#!/bin/sh\ntouch ${asked}\necho 7.8.9\n`, { mode: 0o755 });
  const options = { env: { PATH: `${bin}${delimiter}${process.env.PATH}` } };
  const report = join(folder, 'draft.carryover');

  let app = await launchApp(options);
  try {
    const { page } = app;
    await button(page, 'Open the example').click();
    await chooseRepository(app, trialRepo(24).dir);
    await goTo(page, /^Trial/);
    await goTo(page, 'Decision');
    expect(existsSync(asked)).toBe(false);
    await button(page, 'Plan this trial').click();
    await expect(region(page, 'Tasks')).toContainText('Tasks: 24', { timeout: 60_000 });
    await expect(headline(page)).toHaveText(
      /^Plan a trial of GPT-6\.2 Sol.*Gemini 4 Carbon.* against Claude Opus 5\.5$/,
    );
    await expect(page.getByLabel('Model', { exact: true }).first()).toHaveValue(/^claude-opus/);
    await expect(page.getByLabel('Agent').first().locator(':checked')).toHaveText('Claude Code (7.8.9)');

    await expect(region(page, 'The race')).toContainText(/Probably \$[\d,]+ to \$[\d,]+From replays/);
    await expect(region(page, 'Size')).toHaveCount(0);
    await button(page, 'Go to the commands').click();
    await expect(page.getByLabel(/^Grading in/)).toBeFocused();
    await type(page.getByLabel('Changes since'), '2999-01-01');
    await expect(nextStep(page)).toContainText('draw the tasks');
    await expect(region(page, 'Tasks')).toContainText('No change', { timeout: 60_000 });
    await type(page.getByLabel('Changes since'), '');
    await expect(region(page, 'Tasks')).toContainText('Tasks: 24', { timeout: 60_000 });
    await expectUsable(page, 'A race');

    await button(page, 'A fixed trial').click();
    const costIn = async () =>
      Number(/About \$([\d,]+)/.exec(await region(page, 'Size').innerText())[1].replace(',', ''));
    const budget = Math.round((await costIn()) / 2);
    await type(page.getByLabel('Budget'), String(budget));
    await expect(region(page, 'Tasks')).toContainText(/: 1\d held-out/, { timeout: 60_000 });
    await expect(page.getByLabel('Attempts', { exact: true })).toHaveValue('2');
    expect(await costIn()).toBeLessThanOrEqual(budget);
    await saveFile(app, folder, 'draft.carryover', () => app.clickMenu('save'));
  } finally {
    await app.close();
  }

  rmSync(asked);
  app = await launchApp(options);
  try {
    await app.drop(report);
    await expectOpened(app, 'draft.carryover');
    await goTo(app.page, /^Trial/);
    await expect(headline(app.page)).toContainText('Plan a trial of');
    await expectUsable(app.page, 'Reopened');
    expect(existsSync(asked)).toBe(false);
    await button(app.page, 'Look for installed agents').click();
    await expect(app.page.getByLabel('Agent').first()).toContainText('Claude Code (7.8.9)');
  } finally {
    await app.close();
  }
});
