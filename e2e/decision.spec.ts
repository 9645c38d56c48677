import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { goRepo } from '../testing/git-repo';
import { expect, runCli, test } from './app';
import { expectUsable } from './usable';
import { button, goTo, headline, region, type } from './window';

const TODAY = 'Claude Sonnet 5 (high)';
const OPTIONS = ['Claude Opus 5', 'GPT-5.6 Sol', 'Kimi K3'];
const TITLE = 'Trial Kimi K3, Claude Opus 5 and GPT-5.6 Sol against Claude Sonnet 5';
const line = (page, name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });

/** Fills in the start screen. Every box is reached with a click, as a user with a mouse would. */
async function ask(app, click = (target) => target.click(), bill = '$30,000') {
  const { page } = app;
  await app.answerOpen(goRepo());
  await click(button(page, 'Choose a repository…'));
  await expect(page.getByRole('region', { name: 'Your work' })).toContainText('Mostly Go');
  const answers = {
    'In use today': TODAY,
    'Add a model': OPTIONS.join(', '),
    'Your agent': 'Claude Code',
    'Today’s bill': bill,
  };
  for (const [label, text] of Object.entries(answers)) {
    await click(page.getByLabel(label));
    await page.keyboard.insertText(text);
  }
  await click(button(page, 'See the decision'));
  await expect(headline(page)).toHaveText(TITLE);
}

test('from first launch to the exported page in eight clicks', async ({ app, page, folder }) => {
  let clicks = 0;
  const click = (target) => (clicks++, target.click());
  await ask(app, click);
  // Half and twice the bills that DeepSWE's own costs give: $24,500, $14,000 and $18,800.
  await expect(line(page, 'Claude Opus 5')).toContainText(
    /Clearly better.*72\.8% · ahead.*\$12,000 to \$49,000/,
  );
  await expect(line(page, 'GPT-5.6 Sol')).toContainText(/not seen in Claude Code.*\$7,000 to \$28,000/);
  await expect(line(page, 'Kimi K3')).toContainText('$9,400 to $38,000');
  await expect(region(page, 'The answer').getByRole('button')).toHaveText(['Plan this trial']);
  await expect(page.getByRole('main')).toContainText(/Newer than our list: .*Claude Opus 5\.5/);

  const path = join(folder, 'memo.html');
  await app.answerSave(path);
  await click(button(page, 'Export'));
  await click(page.getByRole('menuitem', { name: /HTML/ }));
  await expect(page.getByText('Saved memo.html')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toContain(TITLE);
  expect(readFileSync(path, 'utf8')).not.toContain('<button');
  expect(clicks).toBeLessThanOrEqual(8);
});

test('the page leads to its boards, its newer models and its trial', async ({ app, page }) => {
  await ask(app);
  await button(line(page, 'Kimi K3'), /68\.5%/).click();
  await expect(page.getByRole('main')).toContainText('DeepSWE 1.1 · 113 tasks');

  await goTo(page, 'Decision');
  await button(page, 'Plan this trial').click();
  await expect(headline(page)).toHaveText(/^Plan a trial of Kimi K3.* against Claude Sonnet 5 \(high\)$/);

  await goTo(page, 'Decision');
  await button(page, 'Add them').click();
  await expect(line(page, 'Claude Opus 5.5')).toContainText(/Not listed.*ahead.*from list prices/);
});

test('the assumed cost of a failed task is edited in place', async ({ page }) => {
  await type(page.getByLabel('In use today'), 'Claude Opus 5.5');
  await type(page.getByLabel('Add a model'), 'GPT-6.2 Sol, Gemini 4 Carbon, Claude Sonnet 5.5');
  await button(page, 'See the decision').click();
  await expect(line(page, 'GPT-6.2 Sol')).toContainText(/Leans better worth a trial.*73\.4% · tie/);
  await expect(line(page, 'Claude Sonnet 5.5')).toContainText('Leans worse saving would not pay');
  await expect(page.getByRole('columnheader', { name: /Ramp/ })).toContainText(
    '500 private tasks · second-hand · all at high effort',
  );
  await expect(page.getByRole('rowheader').first()).toHaveText('Claude Opus 5.5 in use today');
  await expectUsable(page, 'A trial');

  const worth = region(page, 'Is the dearer one worth it?');
  await expect(worth).toContainText(/Over \$76.*\$50 it would not/);
  await expect(worth.getByLabel('We assume a failed task costs')).toHaveValue('50');
  await type(worth.getByRole('textbox'), '200');
  await expect(worth).toContainText('$200 it would.');
  await expect(worth.getByLabel('A failed task costs us')).toBeFocused();
});

test('twelve options fit the smallest window, and context boards open by keyboard', async ({ page }) => {
  await type(page.getByLabel('In use today'), TODAY);
  const more = [
    'GPT-6 Astra',
    'Claude Opus 5.5',
    'GPT-6.2 Sol',
    'Gemini 4 Carbon',
    'Claude Sonnet 5.5',
    'Claude Opus 4.8',
    'GPT-5.5',
    'Gemini 3.5 Flash',
  ];
  await type(page.getByLabel('Add a model'), [...OPTIONS, ...more].join(', '));
  await button(page, 'See the decision').click();
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(page.getByRole('rowheader')).toHaveCount(12);
  const context = page.locator('summary', { hasText: 'Context only' });
  await expect(context).toContainText('Arena WebDev (votes, not tests)');
  await context.press('Enter');
  await expect(page.getByRole('columnheader', { name: /Arena WebDev/ })).toBeVisible();
  await expectUsable(page, 'Twelve options');
});

test('a model in use with no effort is asked for one', async ({ page }) => {
  await type(page.getByLabel('In use today'), 'Claude Opus 5');
  await type(page.getByLabel('Add a model'), 'Claude Sonnet 5');
  await button(page, 'See the decision').click();
  await expect(headline(page)).toHaveText('Keep Claude Opus 5');
  await expect(page.getByRole('main')).toContainText('No effort was given for Claude Opus 5');
  await expect(region(page, 'The answer').getByRole('button')).toHaveText(['Record the decision…']);
  await page.getByLabel('The effort that we use').selectOption('high');
  await expect(line(page, 'Claude Opus 5')).toContainText('high · in use today');
  await expect(page.getByRole('main')).not.toContainText('No effort was given');
});

test('the terminal gives the same decision as JSON', () => {
  const flags = [
    '--harness',
    'Claude Code',
    '--current',
    TODAY,
    ...OPTIONS.flatMap((name) => ['--model', name]),
  ];
  const { decision } = JSON.parse(
    runCli(['analyze', '--repo', goRepo(), ...flags, '--monthly-spend', '30000', '--json']).stdout,
  );
  expect(decision).toMatchObject({ action: 'trial', today: TODAY, challenger: 'Kimi K3' });
  // DeepSWE's own file, 20 August: mean_cost_usd of 7.4256, 6.0761, 3.4698 and 4.6547.
  expect(decision.options.map(({ monthly }) => Math.round(monthly / 100))).toEqual([300, 245, 140, 188]);
  const pair = decision.breakEven.find(
    ({ dearer, cheaper }) => dearer === 'Claude Opus 5' && cheaper === 'GPT-5.6 Sol',
  );
  expect(pair).toMatchObject({ failureCost: expect.closeTo(76, 0), tie: true });
});

test('options that the library lacks need evidence, and the terminal says how to bring it', () => {
  const { status, stdout, stderr } = runCli([
    'analyze',
    '--current',
    'Alder 2',
    '--model',
    'Birch 3',
    '--json',
  ]);
  expect([status, JSON.parse(stdout).decision.action]).toEqual([0, 'need-evidence']);
  expect(stderr).toMatch(/No coding board .*--board FILE/s);
});

test('a recorded move keeps what was typed, heads the next round, and is exported as it stood', async ({
  app,
  page,
  folder,
}) => {
  await ask(app, undefined, '$30k');
  await expect(line(page, 'Claude Sonnet 5')).toContainText('$30,000');
  await button(page, 'Record the decision…').click();
  await page.getByLabel('From now on we use').selectOption('GPT-5.6 Sol');
  await page.getByLabel('Why').fill('It halves the bill.');
  await page.mouse.click(5, 5);
  await page.getByLabel('Decided on').fill('3/4/2026');
  await button(page, 'Record it').click();
  await expect(page.getByRole('alert')).toHaveText('Type the date as YYYY-MM-DD.');
  await button(page, 'Record it').click();
  await expect(page.getByLabel('Decided on')).toBeFocused();
  await page.getByLabel('Decided on').fill('2026-04-03');
  await page.keyboard.press('Enter');
  await button(page, 'Record it').click();

  await goTo(page, 'Decision');
  await page.getByLabel('The effort that we use').selectOption('high');
  await goTo(page, 'Rounds');
  await button(page, 'Open its memo').click();
  const path = join(folder, 'round.md');
  await app.answerSave(path);
  await app.clickMenu('export-md');
  await expect(page.getByText('Saved round.md')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toMatch(new RegExp(`^# ${TITLE}.*It halves the bill`, 's'));

  await button(page, 'What has changed since?').click();
  await expect(page.getByRole('article').getByRole('listitem')).toHaveText([
    'Decided on 3 Apr 2026: Move to GPT-5.6 Sol.',
    'In use now: GPT-5.6 Sol (high), in place of Claude Sonnet 5 (high).',
  ]);
  await goTo(page, 'Decision');
  await expect(page.getByRole('main')).toContainText('Last decided, on 3 Apr 2026: Move to GPT-5.6 Sol.');
});
