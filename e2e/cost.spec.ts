import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, runCli, test } from './app';
import { openThreeBoards } from './three-boards';
import { button, goTo, headline, type } from './window';

test('the decision’s bills, the cheapest overall, and a price change that is saved', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'question.carryover');
  const options = ['Claude Opus 5', 'GPT-5.6 Sol', 'Kimi K3'].flatMap((model) => ['--model', model]);
  runCli([
    'analyze',
    '--current',
    'Claude Sonnet 5 (high)',
    ...options,
    '--monthly-spend',
    '30000',
    '--out',
    file,
  ]);
  await app.drop(file);
  await expect(headline(page)).toContainText('Opus 5');
  await goTo(page, 'Cost');
  // The switch points come from a search over the publisher's file: $36.19 and $76.05.
  await expect(headline(page)).toHaveText(
    'Claude Opus 5, high, is the cheapest overall if a failed task costs you over $76',
  );
  const bills = page.getByRole('region', { name: 'What a month would cost' });
  await expect(bills).toContainText(/\$25,000.*\$14,000.*\$19,000/);
  await type(page.getByLabel('A failed task costs us'), '50');
  await expect(headline(page)).toHaveText('At $50 a failed task, GPT-5.6 Sol, high, is the cheapest overall');
  await expect(page.locator('.chart.overall')).toContainText('Your $50');

  // $30,000 × 0.5 × $6.076 ÷ $7.426 is $12,274.
  await page.getByLabel('Model', { exact: true }).selectOption({ label: 'Claude Opus 5' });
  await type(page.getByLabel('Multiply its cost by'), '0.5');
  await expect(bills).toContainText(/\$12,000.*Claude Opus 5 ×0\.5/);
  const copy = join(folder, 'changed.carryover');
  await app.answerSave(copy);
  await app.clickMenu('save-as');
  await expect.poll(() => runCli(['verify', copy]).status).toBe(0);
  await app.clickMenu('undo');
  await expect(bills).toContainText('$25,000');
});

test('a typed cost fills a gap, and the report lists it', async ({ app, page }) => {
  await openThreeBoards(app);
  await goTo(page, 'Cost');
  await type(page.getByLabel('Tasks per month'), '200');
  await expect(page.getByRole('region', { name: 'What a month would cost' })).toContainText(
    '200 tasks, at the cost on',
  );

  await page.getByLabel('On the board').selectOption({ label: 'Arena text (no costs)' });
  const points = page.locator('.chart .point');
  await expect(headline(page)).toContainText('gives no costs');
  const unknown = page.getByRole('region', { name: 'Rows with no published cost' });
  await type(unknown.getByRole('textbox').first(), '0.01');
  await expect(points).toHaveCount(1);
  await unknown.getByRole('checkbox', { name: 'Free' }).first().check();
  await expect(points).toHaveCount(0);
  await expect(page.getByText('Called free, so off the log axis')).toBeVisible();

  await goTo(page, 'Report');
  await expect(page.getByRole('article')).toContainText('200 tasks');
  await expect(page.getByRole('article')).toContainText('was called free by hand');
});

test('the terminal gives bills and the escalation, and a saved report keeps them', ({ folder }) => {
  // Of 40 tasks, Alder passes the first 30 at $1 each, and Birch the last 20 at $0.10.
  const lines = Array.from({ length: 40 }, (_, at) => [
    `Alder,t${at},${at < 30 ? 'pass' : 'fail'},1`,
    `Birch,t${at},${at >= 20 ? 'pass' : 'fail'},0.1`,
  ]);
  const [file, saved] = [join(folder, 'runs.csv'), join(folder, 'cost.carryover')];
  writeFileSync(file, ['model,task,outcome,cost', ...lines.flat()].join('\n'));
  const { stdout } = runCli(['analyze', '--board', file, '--monthly-tasks', '50', '--json', '--out', saved]);
  expect(JSON.parse(stdout).boards[0]).toMatchObject({
    cheapestTied: 'Birch',
    rows: [{ monthlyCost: 50 }, { monthlyCost: expect.closeTo(5) }],
    escalation: { cheap: 'Birch', strong: 'Alder', score: 100, monthlyCost: expect.closeTo(30) },
  });
  expect(runCli(['verify', saved]).status).toBe(0);
});

test('seats stay within the bill, and a recorded move leaves the typed bill as typed', async ({ page }) => {
  await button(page, 'Open the example').click();
  await goTo(page, /^Cost/);
  const [bill, seats] = [page.getByLabel('Today’s bill'), page.getByLabel('Spent on seats')];
  const bills = page.getByRole('region', { name: 'What a month would cost' });
  await type(seats, '40001');
  await expect(page.getByRole('alert')).toContainText('cannot be more');
  // Sol costs 0.69 of Opus a task on Ramp: $20,000, and half to twice 0.69 of the other $20,000.
  await type(seats, '20000');
  await expect(bills).toContainText('$27,000 to $47,000');

  await goTo(page, 'Report');
  await button(page, 'Record the decision…').click();
  await page.getByLabel('From now on we use').selectOption('GPT-6.2 Sol');
  await button(page, 'Record it').click();
  await goTo(page, /^Cost/);
  await expect(bill).toHaveValue('');
  await expect(bills).toContainText(/Estimated at the switch.*\$27,000 to \$47,000.*As typed\$40,000/);
  await type(bill, '33,333');
  await expect(page.getByRole('main')).toContainText(
    'The real bill is $33,333, within the forecast of $27,000 to $47,000. It was $40,000 with Claude Opus 5.5.',
  );
});
