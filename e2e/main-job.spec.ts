import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { goRepo, pythonRepo, removeTempFolders } from '../testing/git-repo';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { currentSweBench } from '../testing/swe-bench';
import { expect, runCli, test } from './app';
import { addFromSet, button, chartRows, chooseRepository, goTo, headline, question, type } from './window';

const SWE_BENCH = sharedPath('boards/swe-bench/leaderboards.json');

test.skip(!hasSharedData, 'The publishers’ files are not here.');
test.afterAll(removeTempFolders);

test('bash-only narrows a Python team’s shortlist to four', async ({ app, page }) => {
  await chooseRepository(app, pythonRepo());
  await type(page.getByLabel('The harness that you use'), 'Claude Code');
  await addFromSet(app, SWE_BENCH);

  await expect(headline(page)).toHaveText('This board may narrow your shortlist to 4 of 31');
  await expect(question(page, 1)).toContainText('Measured in mini-SWE-agent; you use Claude Code.');
  await expect(page.locator('.band-row.lit .name')).toHaveText([
    /Claude 4.5 Opus/,
    /Gemini 3 Pro/,
    /Claude 4.5 Sonnet/,
    /Claude 4 Opus/,
  ]);
  await expect(chartRows(page).first()).toHaveAccessibleName(/74\.4%, band 70\.4–78\.0/);

  // What the room sees must be the rule: exactly the shortlisted bands reach the shade.
  const shadeStarts = (await page.locator('.band-rows .shade path').first().boundingBox()).x;
  const bandEnds = await page
    .locator('.band-row .band')
    .evaluateAll((bands) => bands.map((band) => band.getBoundingClientRect().right));
  expect(bandEnds.map((end) => end >= shadeStarts)).toEqual([
    ...Array(4).fill(true),
    ...Array(8).fill(false),
  ]);

  await button(page, 'Show the other 19').click();
  await page.getByRole('listbox').press('End');
  await expect(page.getByRole('option', { selected: true })).toHaveAccessibleName(/9\.0%/);

  await button(page, '2 data notes').click();
  await expect(page.getByRole('dialog')).toContainText('52.8% against 51 of 500');
});

test('it is a prior for a Go team, until they answer that check by hand', async ({ app, page }) => {
  await chooseRepository(app, goRepo());
  await addFromSet(app, SWE_BENCH);
  await expect(headline(page)).toContainText('A prior, not a prediction');
  await expect(question(page, 2)).toContainText('100% of your work is in Go, which the board lacks.');
  await expect(page.getByRole('region', { name: 'What to do next' })).toContainText('trial');

  await button(question(page, 2), /checks/).click();
  const languages = page.getByRole('listitem', { name: 'Languages' });
  await button(languages, 'Answer by hand').click();
  await button(languages, 'Pass').click();
  await languages.getByLabel('Your reason').fill('We are moving to Python.');
  await button(languages, 'Save answer').click();
  await expect(headline(page)).toContainText('By your judgement, this board may narrow');
  await expect(languages).toContainText('Computed: fail.');
});

test('its top two rows alone fail on margin', async ({ app, page }) => {
  await chooseRepository(app, pythonRepo());
  await addFromSet(app, SWE_BENCH);
  await button(page, /^Candidates/).click();
  await page.getByRole('searchbox').fill('4.5 opus');
  await button(page, 'Only these').click();
  await page.getByRole('searchbox').fill('gemini 3');
  await page.getByRole('checkbox', { name: /Gemini 3 Pro/ }).check();
  await expect(headline(page)).toContainText('fits your work, but cannot separate');
  await expect(question(page, 3)).toContainText('Fail');
});

test('one click mends Verified’s mixed harnesses and attempts', async ({ app, page }) => {
  await chooseRepository(app, pythonRepo());
  await addFromSet(app, SWE_BENCH, 'all');
  await goTo(page, 'SWE-bench Verified');
  await expect(question(page, 1)).toContainText(/Fail.*harnesses.*attempts/);
  await button(page, 'Keep the 31 mini-SWE-agent rows').click();
  await expect(question(page, 1)).toContainText('Pass');
  await expect(headline(page)).toHaveText('This board may narrow your shortlist to 4 of 31');
});

test('Aider’s two pass rates stand side by side', async ({ app, page }) => {
  await app.answerOpen(sharedPath('boards/aider/polyglot_leaderboard.yml'));
  await app.clickMenu('add-board');
  await button(page, 'Choose files…').click();
  await expect(page.locator('[data-row="o3-pro (high)"]')).toContainText('43.6%84.9%');
  await chartRows(page).first().click();
  await expect(page.locator('[data-row="gpt-5 (medium)"]')).toContainText(/^tie.*86\.7%/);
});

test('a board opens to its parts and to the harness effect', async ({ app, page }) => {
  await addFromSet(app, SWE_BENCH, 'all');
  await button(page, /^Results by/).click();
  const parts = page.getByRole('region', { name: 'Results by part' });
  await expect(parts.locator('.interval-row')).toContainText(['330', '144', '24', '2']);
  await goTo(page, 'SWE-bench Verified');
  await button(page, 'How much the harness matters').click();
  await expect(page.getByRole('region', { name: 'The harness effect' }).locator('.band')).toHaveCount(6);
});

test('the file as it is published now gives the same shortlist', async ({ app, page, folder }) => {
  const file = join(folder, 'leaderboards.json');
  writeFileSync(file, currentSweBench());
  const repository = pythonRepo();
  await chooseRepository(app, repository);
  await addFromSet(app, file);
  await expect(headline(page)).toHaveText('This board may narrow your shortlist to 4 of 31');

  for (const board of [file, `${file}#bash-only`]) {
    const { status, stdout, stderr } = runCli(['analyze', '--board', board, '--repo', repository]);
    expect(status, stderr).toBe(0);
    expect(stdout).toContain('SWE-bench bash-only');
    expect(stdout).toContain('may narrow your shortlist to 4 of 31');
  }
});

test('the verdict says that two versions of mini-SWE-agent are not comparable', async ({ app, page }) => {
  await addFromSet(app, resolve('fixtures/boards/swe-bench-current.json'));
  await expect(question(page, 1)).toContainText('not comparable');
});
