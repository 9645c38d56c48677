// What the window says of the sandbox: before a run, where there is none, and afterwards.
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { removeTempFolders } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, launchApp, test } from './app';
import { openPlan, planFile, start } from './run-steps';
import { draftPlan } from './trial-steps';
import { expectUsable } from './usable';
import { button, headline, region, type } from './window';

test.skip(process.platform !== 'linux', 'The sandbox is tested on Linux.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 200_000 });

const reach = (page) => region(page, 'What they can reach');

test('the consent says what the plan lets through its sandbox', async ({ app, page }) => {
  await draftPlan(app, trialRepo(2));
  const variables = page.getByLabel('Variables to let through');
  await expect(variables).toBeHidden();
  await page.getByText('What the sandbox lets through').click();
  await type(variables, 'DATABASE_URL=postgres://db');
  await expect(page.getByRole('alert')).toContainText('Type names without their values');
  await type(variables, 'DATABASE_URL, REGION');
  await page.getByLabel('Let grading reach the network').check();
  await expectUsable(page, 'Sandbox settings');

  await button(page, 'Check the tasks…').click();
  await expect(reach(page)).toContainText('DATABASE_URL and REGION');
  await expect(reach(page)).toContainText('Grading has your whole network');
  await expect(button(page, 'Run these commands')).toBeEnabled();
});

test('a run and its results say that they were sealed', async ({ app, page, folder }) => {
  const repo = trialRepo(1);
  await openPlan(app, planFile(folder, repo, { Old: 'true', New: repo.agents.solver }));
  await start(app, repo.dir);
  await expect(headline(page)).toHaveText('The run is finished', { timeout: 120_000 });
  await expect(region(page, 'Run progress').getByText('Sealed', { exact: true })).toBeVisible();
  await button(page, 'See the results').click();
  await expect(page.getByText('Sealed', { exact: true })).toBeVisible();
});

test('where nothing seals, it says how to get a sandbox and runs only if the user insists', async ({
  folder,
}) => {
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  const refusal = '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n';
  writeFileSync(join(bin, 'bwrap'), refusal, { mode: 0o755 });
  const repo = trialRepo(1);
  const app = await launchApp({ env: { PATH: [bin, process.env.PATH].join(delimiter) } });
  try {
    const { page } = app;
    await openPlan(app, planFile(folder, repo, { Old: 'true', New: repo.agents.solver }));
    await app.answerOpen(repo.dir);
    await button(page, 'Run…').click();
    await expect(reach(page)).toContainText(/Permission denied.*user namespaces.*Not sealed/s);
    const run = button(page.getByRole('dialog'), 'Run');
    await expect(run).toBeDisabled();
    await expectUsable(page, 'No sandbox');
    await page.getByLabel('Go on without a sandbox').check();
    await run.click();
    await expect(headline(page)).toHaveText('The run is finished', { timeout: 120_000 });
    await expect(region(page, 'Run progress')).toContainText('Not sealed, so exploratory');
    await button(page, 'See the results').click();
    await expect(page.getByText('Not sealed, so exploratory')).toBeVisible();
  } finally {
    await app.close();
  }
});
