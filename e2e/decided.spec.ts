// From a repository to a decision that rests on a trial, and on to the next month's, all in the window.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTempFolders } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, test } from './app';
import { cells, contentsOf, start } from './run-steps';
import { saveFile } from './tour';
import { planCheckAndLock, runByCommand } from './trial-steps';
import { expectUsable } from './usable';
import { button, expectOpened, goTo, headline, region, type } from './window';

test.skip(process.platform === 'win32', 'No trial runs on Windows.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 900_000 });

const A_WHOLE_RUN = { timeout: 240_000 };

async function record(page, why) {
  await button(page, 'Record the decision…').click();
  await page.getByLabel('Why').fill(why);
  await page.getByLabel('Decided by').fill('The platform team');
  await button(page, 'Record it').click();
}

test('a trial says switch, a newcomer races its kept runs, and both decisions open again', async ({
  app,
  page,
  folder,
}) => {
  const repo = trialRepo(20);
  const before = contentsOf(repo.dir);
  // It solves the ten tasks whose price is even.
  const half = `grep 'to 10[0-9][02468]' | ${repo.agents.solver}; true`;

  await test.step('check, lock, run and regrade', async () => {
    await planCheckAndLock(app, repo, { attempts: 1, challenger: ['Half', half] });
    await start(app, repo.dir);
    await expect(headline(page)).toHaveText('The run is finished', A_WHOLE_RUN);
    await expect(cells(page, 'Passed')).toHaveCount(10);
    const dialog = page.getByRole('dialog');
    await button(page, 'Regrade…').click();
    await button(dialog, 'Regrade').click();
    await expect(dialog).toContainText('Every outcome and hash holds, with 40 attempts', A_WHOLE_RUN);
    await expectUsable(page, 'Regraded');
    await button(dialog, 'Close').last().click();
    await button(region(page, 'Verdict'), 'Go to the Decision').click();
    await expect(headline(page)).toHaveText('Switch from Idler to Half');
  });

  await test.step('record the switch', async () => {
    await record(page, 'It did half, which is more than none.');
    await goTo(page, 'Decision');
    await expect(headline(page)).toHaveText('Keep Half');
  });

  await test.step('race a newcomer', async () => {
    await button(page, 'Try a newcomer').click();
    await expectUsable(page, 'A newcomer');
    await type(page.getByLabel('Newcomer', { exact: true }), 'Solver');
    await runByCommand(page, ['Solver', repo.agents.solver]);
    await expect(region(page, 'Kept runs')).toContainText('20 attempts of Half');
    await expectUsable(page, 'A newcomer’s plan');
    await button(page, 'Lock the plan').click();
    await start(app, repo.dir);
    await expect(headline(page)).toHaveText('The run is finished', A_WHOLE_RUN);
    await expect(cells(page, 'Passed')).toHaveCount(20);
    await button(region(page, 'Verdict'), 'Go to the Decision').click();
    await expect(headline(page)).toHaveText('Switch from Half to Solver');
    await expect(region(page, 'How far to trust it')).toContainText(
      /are kept from.*already judged 1 challenger/,
    );
    await record(page, 'It did them all.');
  });

  await test.step('reopen both', async () => {
    await app.answerSave(join(folder, 'rounds.carryover'));
    await app.clickMenu('save');
    await expectOpened(app, 'rounds.carryover');
    await app.clickMenu('new');
    await expectOpened(app, 'Untitled');
    await app.drop(join(folder, 'rounds.carryover'));
    await expect(headline(page)).toHaveText('Keep Solver');
    for (const [title, why] of [
      ['Round 1: Switch from Idler to Half', 'It did half'],
      ['Round 2: Switch from Half to Solver', 'It did them all.'],
    ]) {
      await goTo(page, 'Rounds');
      await button(region(page, title), 'Open its memo').click();
      await expect(headline(page)).toHaveText(title.slice('Round 1: '.length));
      await expect(page.getByRole('article')).toContainText(
        new RegExp(`${why}.*Decided by The platform team`),
      );
    }
    await expectUsable(page, 'A closed round');
    await button(page, 'What has changed since?').last().click();
    await expect(headline(page)).toHaveText('The switch still stands');
    await button(page, 'Export').click();
    const exported = await saveFile(app, folder, 'since.html', () =>
      page.getByRole('menuitem', { name: 'HTML page' }).click(),
    );
    expect(readFileSync(exported, 'utf8')).toContain('<h1>The switch still stands</h1>');
  });
  expect(contentsOf(repo.dir)).toEqual(before);
});

test('an inconclusive trial is followed by a new plan that holds none of its results', async ({
  app,
  page,
}) => {
  const repo = trialRepo(10);
  await planCheckAndLock(app, repo, { attempts: 1, challenger: ['Dozer', 'true # too'] });
  await start(app, repo.dir);
  await expect(headline(page)).toHaveText('The run is finished', A_WHOLE_RUN);
  await button(region(page, 'Verdict'), 'Go to the Decision').click();
  await expect(headline(page)).toHaveText('Our trial does not settle whether to move from Idler');
  await button(page, 'Plan this trial').click();
  await expectUsable(page, 'A plan that has run');
  await button(page, 'Start a new plan for them').click();
  await expect(headline(page)).toHaveText('Plan a trial of Dozer against Idler');
  await expect(button(page, 'A race')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('navigation')).toContainText('1 closed');
  await button(page, 'Lock the plan').click();
  await expect(headline(page)).toHaveText(/^Ready to/);
  await goTo(page, 'Decision');
  await expect(region(page, 'What settles it')).toContainText('Our locked trial of Dozer against Idler');
});
