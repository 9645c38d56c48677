// Races of scripted agents in the window, on the fewest tasks that can stop an option.
import { readFileSync } from 'node:fs';
import { removeTempFolders } from '../testing/git-repo';
import { racedTrial } from '../testing/races';
import { trialRepo } from '../testing/trial-repo';
import { expect, runCli, test } from './app';
import { openRace } from './race-steps';
import { cells, openPlan, planFile, showRun, start, turnstile } from './run-steps';
import { saveFile } from './tour';
import { expectUsable } from './usable';
import { askForAppendix, button, goTo, headline, region, type } from './window';

test.skip(process.platform === 'win32', 'No trial runs on Windows.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 400_000 });

const A_WHOLE_RUN = { timeout: 240_000 };
const TERMS = { race: { failureCost: 10, budget: 1000 } };
const COURSE = 'What a task costs, with its failures';

let repo;
test.beforeAll(() => void (repo = trialRepo(10)));

/** It solves the tasks whose price ends in one of the digits, of which there is one each. */
const agent = (digits, cost) =>
  `grep 'to 10[0-9][${digits}]' | ${repo.agents.solver}; echo 'CARRYOVER_RESULT {"cost": ${cost}}'`;

async function seeTheAnswer(page) {
  await expect(headline(page)).toHaveText('The run is finished', A_WHOLE_RUN);
  await button(region(page, 'Verdict'), 'See the results').click();
  return region(page, 'The answer');
}

test('an equal and much cheaper option wins at the first look, and the memo asks to switch', async ({
  app,
  page,
  folder,
}) => {
  await type(page.getByLabel('In use today'), 'Old');
  await type(page.getByLabel('Today’s bill'), '$6,000');
  const plan = planFile(folder, repo, { Old: agent('0-7', 6), New: agent('0-7', 1) }, 1, {}, TERMS);
  await openPlan(app, plan);
  await expect(headline(page)).toHaveText('Ready to race Old and New');
  await start(app, repo.dir);
  await expect(region(page, 'Who has stopped, and why')).toContainText('Old stopped after 20', A_WHOLE_RUN);
  await expect(headline(page)).toHaveText('The run is finished');
  await expect(cells(page, 'Not needed')).toHaveCount(20);
  const runs = await page.locator('.run-folder span').innerText();

  const answer = await seeTheAnswer(page);
  await expect(headline(page)).toHaveText('Switch from Old to New');
  await expect(answer).toContainText('It passed 80% of the 10 tasks that both ran, against 80%');
  await expect(page.getByRole('main')).toContainText('sealed · 40 of 60 attempts · $140 of $1,000');
  await expect(region(page, 'If a failure costs more, or less')).toContainText('any cost');
  await expect(button(answer, 'Record the decision…')).toBeVisible();

  await test.step('the memo', async () => {
    await askForAppendix(page);
    const file = await saveFile(app, folder, 'memo.html', async () => {
      await button(page, 'Export').click();
      await page.getByRole('menuitem', { name: /^HTML page/ }).click();
    });
    const [shown] = readFileSync(file, 'utf8').split('</main>');
    expect(shown).toContain('<h1>Switch from Old to New</h1>');
    // $6,000 a month is 1,000 tasks at $6, and each is $5 cheaper.
    expect(shown).toMatch(/\$60,000 a year/);
    expect(shown).toContain(`aria-label="${COURSE}"`);
    expect(shown).toContain('decision-grade · sealed');
  });

  await test.step('the terminal gives the same answer', () => {
    const again = runCli(['trial', 'run', plan, '--repo', repo.dir, '--runs', runs, '--yes']);
    expect(again.status, again.stderr).toBe(0);
    expect(again.stderr).toContain('Old stopped after 20 attempts');
    expect(again.stdout).toContain('Switch from Old to New.');
    const judged = runCli(['trial', 'judge', plan, runs, '--json']);
    expect(judged.status).toBe(0);
    // Ten savings of $5, with the two made-up tasks that cancel out.
    expect(JSON.parse(judged.stdout).race).toEqual({
      ending: 'clear',
      leader: 'New',
      attempts: 20,
      stoppedAt: { Old: 20 },
      saving: { mean: expect.closeTo(50 / 12), low: expect.any(Number), high: expect.any(Number) },
    });
  });
});

test('a better option that is far dearer loses', async ({ app, page, folder }) => {
  await openPlan(app, planFile(folder, repo, { Old: agent('0-7', 1), New: agent('0-9', 21) }, 1, {}, TERMS));
  await start(app, repo.dir);
  const answer = await seeTheAnswer(page);
  await expect(headline(page)).toHaveText('Keep Old');
  await expect(answer).toContainText('against 80%, but its price outweighs that: $21 an attempt, against $1');
  // It fails one task in five fewer, for $20 more.
  await expect(region(page, 'If a failure costs more, or less')).toContainText('up to $100');
});

test('two equals are too close to matter, and a look reaches the report while they run', async ({
  app,
  page,
  folder,
}) => {
  const gate = await turnstile();
  const agents = { Old: agent('0-7', 2), New: gate.before(agent('2-9', 2)) };
  await openPlan(app, planFile(folder, repo, agents, 1, gate.settings, TERMS));
  gate.allow(20);
  try {
    await start(app, repo.dir);
    await expect(region(page, 'Run progress')).toContainText('30 attempts each', A_WHOLE_RUN);
    await expect(page.getByRole('img', { name: COURSE })).toContainText('Old, today');
    await expectUsable(page, 'A race under way');
    await button(page.getByRole('group', { name: 'Trial section' }), 'Results').click();
    await expect(headline(page)).toHaveText('No answer yet, after 20 of up to 30 attempts each');
    await showRun(page);
  } finally {
    gate.allow(99);
  }
  await seeTheAnswer(page);
  await expect(headline(page)).toHaveText('Too close to matter: stay with Old');
  await goTo(page, 'Decision');
  await expect(headline(page)).toContainText('Old');
});

test('the result of six options with long names fits, and its attempts are within reach', async ({
  app,
  page,
  folder,
}) => {
  const names = [
    'Alder 2 (high) in Some Coding Agent',
    'Alder 2 (high) with the shorter instruction file',
    'lab/birch-pro-coder-instruct-preview-2026-11',
    'Cedar Max Preview in Another Agent',
    'Cedar 3',
    'Dogwood Mini (low)',
  ];
  const passed = ['110', '1101', '1011', '101', '100', '0111'].map((signs) => signs.repeat(40).slice(0, 120));
  await openRace(app, folder, 'six', racedTrial({ F: 50, costs: [3, 6, 6, 24, 1, 7], passed }, { names }));
  await expect(page.getByRole('img', { name: COURSE })).toContainText('Cedar 3: stopped');
  await expectUsable(page, 'Six options');
  await page.getByText('Attempts, failures and files').click();
  await expect(button(region(page, 'Failures by cause'), 'Reclassify…')).toHaveCount(6);
  await expect(region(page, 'Result files')).not.toContainText(/counts as|I attest/);
});
