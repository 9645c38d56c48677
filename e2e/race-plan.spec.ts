// From the Decision to a running race, and to next month's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git, removeTempFolders } from '../testing/git-repo';
import { startModelServer } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { envFor, needRealAgents, writeAll } from './agents-steps';
import { expect, launchApp, test } from './app';
import { saveFile } from './tour';
import { candidate, draftPlan, expectChecked, nextStep, runByCommand, startCheck } from './trial-steps';
import { expectUsable } from './usable';
import { button, chooseRepository, goTo, headline, region, type } from './window';

test.skip(process.platform === 'win32', 'No trial runs on Windows.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 400_000 });

async function startRace(page) {
  await button(page, 'Lock and start the race…').click();
  await button(page.getByRole('dialog'), 'Start the race').click();
}

async function savedPlan(app, folder, name) {
  await goTo(app.page, /^Trial/);
  await button(app.page, 'Plan').click();
  const file = await saveFile(app, folder, name, () => button(app.page, 'Save the plan’s file…').click());
  return JSON.parse(readFileSync(file, 'utf8'));
}

test.describe('with real agents', () => {
  needRealAgents();

  test('six clicks lead from the Decision to a running race', async ({ folder }) => {
    const repo = trialRepo(10);
    writeAll(repo.dir, { 'package.json': { scripts: { test: 'node --test' } } });
    git(repo.dir, ['add', '.']);
    git(repo.dir, ['commit', '-m', 'Say how the tests run']);
    const server = await startModelServer(() => ({ text: 'Done.' }));
    const app = await launchApp({ env: envFor(server) });
    try {
      const { page } = app;
      await type(page.getByLabel('In use today'), 'Claude Opus 5.5');
      await type(page.getByLabel('Add a model'), 'GPT-6.2 Sol');
      await button(page, 'See the decision').click();
      await chooseRepository(app, repo.dir);
      await goTo(page, 'Decision');
      await page.evaluate(() => {
        window.clicks = 0;
        addEventListener('click', () => window.clicks++, true);
      });

      await button(page, 'Plan this trial').click();
      await expect(nextStep(page)).toContainText('checking 10 tasks takes about 15 minutes', {
        timeout: 60_000,
      });
      await expect(region(page, 'The race')).toContainText(/Probably .*\$\d.*races replayed/);
      await page.getByLabel('What does a failed task cost you?').click();
      for (const key of ['8', '0', 'Tab', '9', '0', '0', 'Enter']) await page.keyboard.press(key);
      await startCheck(page);
      await expectChecked(page);
      await button(page, 'Lock and start the race…').click();
      await expect(page.getByRole('dialog')).toContainText(/at most 60 attempts.*The budget is \$900/);
      expect(server.requests).toEqual([]);
      await button(page, 'Start the race').click();
      await expect(headline(page)).toHaveText(/is running$/);
      await expect.poll(() => server.requests.length, { timeout: 120_000 }).toBeGreaterThan(0);
      expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(6);

      await button(page, /^Cancel/).click();
      await expect(button(page, 'Resume…')).toBeVisible({ timeout: 60_000 });
      await expect(page.getByLabel('Budget', { exact: true })).toHaveValue('900');
      const { plan, lock } = await savedPlan(app, folder, 'plan.json');
      expect([lock.rule, plan.race]).toEqual(['race', { failureCost: 80, budget: 900 }]);
      await goTo(page, 'Cost');
      await expect(page.getByLabel('A failed task costs us')).toHaveValue('80');
    } finally {
      await app.close();
      server.close();
    }
  });
});

test('a set-up wins a race, and next month runs on against a newcomer', async ({ app, page, folder }) => {
  const repo = trialRepo(10);
  const paid = (command) => `${command}; echo 'CARRYOVER_RESULT {"cost": 2}'`;
  const obedient = paid(`grep -q Solve CLAUDE.md && ${repo.agents.solver}`);
  const A_WHOLE_RUN = { timeout: 180_000 };

  await draftPlan(app, repo, { race: true, baseline: ['Alder 2', obedient] });
  await button(page, 'Remove Solver').click();
  writeAll(folder, { 'lean.md': 'Solve it.\n', 'logo.png': '\x89PNG\x01\x02' });
  for (const name of ['logo.png', 'lean.md']) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Another instruction file…').click();
    await (await chooser).setFiles(join(folder, name));
    if (name === 'logo.png')
      await expect(page.getByRole('alert')).toContainText(/logo\.png.*not a text file/);
  }
  await expect(candidate(page, 'Alder 2 with lean.md')).toContainText('Works under lean.md (1 line)');
  await startCheck(page);
  await expectChecked(page);
  await startRace(page);
  await button(page, 'Go to the Decision').click(A_WHOLE_RUN);
  await expect(headline(page)).toHaveText('Switch from Alder 2 to Alder 2 with lean.md');
  await button(page, 'Record the decision…').click();
  await button(page, 'Record it').click();

  await goTo(page, 'Options and bill');
  await type(page.getByLabel('Add a model'), 'Birch 3');
  await goTo(page, 'Decision');
  await button(page, 'Plan this trial').click();
  await expect(region(page, 'Kept runs')).toContainText(/2\d attempts of Alder 2 with lean\.md.*runs on/);
  await runByCommand(page, ['Birch 3', paid(repo.agents.solver)]);
  await type(page.getByLabel('What does a failed task cost you?'), '70');
  await expectUsable(page, 'A newcomer’s race');
  await startRace(page);
  await button(page, 'Go to the Decision').click(A_WHOLE_RUN);
  // Only with its instructions does today's option keep level in the turns that were not kept.
  await expect(page.getByRole('main')).toContainText(/too close to matter/i);
  await expect(page.getByRole('main')).toContainText('The trial cost $80');
});
