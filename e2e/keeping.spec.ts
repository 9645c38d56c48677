// What the user typed, chose or was told, through kills, undo and sharing.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setPlan } from '../app/report/edits/trial';
import { writeReportFile } from '../app/report/file/report';
import { newReport } from '../app/report/model/report';
import { NEW_PLAN } from '../app/trial/plan/plan';
import { savedOf } from '../testing/reports';
import { expect, launchApp, runCli, test } from './app';
import { addFromSet, button, expectOpened, goTo, headline, region, type } from './window';

const status = (page) => page.getByRole('region', { name: 'Progress and messages' });
const recovery = (app) => join(app.userData, 'recovery.carryover');
const textAt = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

async function killedOnceKept(app, text) {
  await expect.poll(() => textAt(recovery(app))).toContain(text);
  const ended = app.electron.waitForEvent('close');
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL');
  await ended;
  return launchApp({ userData: app.userData });
}

test('notes being typed survive a kill, although the first recovery copy failed', async ({ app, page }) => {
  const blocker = join(app.userData, 'recovery-origin.txt');
  mkdirSync(join(blocker, 'full'), { recursive: true });
  await button(page, 'Open the example').click();
  await app.clickMenu('show-report');
  await page.getByLabel('Your own paragraph').fill('Ask finance\nabout the bill');
  await expect(status(page)).toContainText('recovery copy could not be written');
  rmSync(blocker, { recursive: true });
  await expect(status(page)).not.toContainText('recovery copy', { timeout: 15_000 });
  const again = await killedOnceKept(app, 'Ask finance');
  await expect(again.page.getByLabel('Your own paragraph')).toHaveValue('Ask finance\nabout the bill');
  await again.page.getByLabel('Title').click();
  await expect(again.page.getByRole('article')).toContainText('about the bill');
  await again.close();
});

test('text typed in a dialog is handed back after a kill', async ({ app, page }) => {
  await button(page, 'Open the example').click();
  await goTo(page, 'Terminal-Bench 4.1');
  await button(page, 'Board').click();
  await page.getByRole('menuitem', { name: /rows/ }).click();
  await page.getByLabel('Add a row').fill('Our own model');
  const again = await killedOnceKept(app, 'Our own model');
  await expect(status(again.page)).toContainText(/Add a row.*Our own model/);
  await again.close();
});

test('undo in a box keeps the box and the report in step', async ({ app, page }) => {
  await button(page, 'Open the example').click();
  await app.clickMenu('show-report');
  const [box, brief] = [page.getByLabel('Judged as of'), page.getByRole('article')];
  const first = await box.inputValue();
  await type(box, '2020-02-03');
  await expect(brief).toContainText('as of 3 Feb 2020');
  await box.pressSequentially('9');
  await box.press('Control+z');
  await expect(box).toHaveValue('2020-02-03');
  await box.press('Control+z');
  await expect(box).toHaveValue(first);
  await expect(brief).not.toContainText('3 Feb 2020');
  await app.clickMenu('redo');
  await expect(box).toHaveValue('2020-02-03');
  await expect(brief).toContainText('as of 3 Feb 2020');
});

test('a copy to share leaves the tasks out, and its draft asks before it locks', async ({
  app,
  page,
  folder,
}) => {
  const details = {
    repository: 'shop',
    title: 'Mend the till',
    base: 'aaa111',
    reference: 'bbb222',
    language: 'Go',
    lines: 9,
    testFiles: ['a_test.go'],
  };
  const plan = {
    ...NEW_PLAN,
    baseline: 'Old',
    challengers: ['New'],
    harness: 'ours',
    grading: 'make',
    tasks: [{ id: 'task-01', part: 'held-out', details }],
  };
  const [own, copy] = [join(folder, 'own.carryover'), join(folder, 'copy.carryover')];
  writeFileSync(own, writeReportFile(savedOf(setPlan(newReport('2026-01-01'), plan))));
  await app.drop(own);
  await expectOpened(app, 'own.carryover');
  await goTo(page, 'Trial');
  await expect(page.getByRole('table', { name: 'Tasks' })).toContainText('Mend the till');
  await app.answerSave(copy);
  await app.clickMenu('save-to-share');
  await expect.poll(() => textAt(copy)).toContain('task-01');
  expect(textAt(copy)).not.toContain('aaa111');
  await app.drop(copy);
  await expectOpened(app, 'copy.carryover');
  await goTo(page, 'Trial');
  await expect(page.getByLabel('Grading command')).toHaveValue('');
  await page.getByLabel('Grading command').fill('make');
  await page.getByLabel('Grading command').blur();
  await expect(button(page, 'Lock the plan')).toBeDisabled();
  await page.getByLabel(/only an id/).check();
  await expect(button(page, 'Lock the plan')).toBeEnabled();
});

test('an exported page whose text was changed is edited, in the terminal and on opening', async ({
  app,
  page,
  folder,
}) => {
  const path = join(folder, 'a.html');
  writeFileSync(join(folder, 'a.csv'), 'model,score,tasks\nA & B,74.4,500\nBeta,40,500\n');
  await addFromSet(app, join(folder, 'a.csv'));
  await app.answerSave(path);
  await app.clickMenu('export-html');
  await expect.poll(() => textAt(path)).toContain('74.4%');
  writeFileSync(path, textAt(path).replaceAll('\n', '\r\n'));
  expect(runCli(['verify', path]).status).toBe(0);
  writeFileSync(path, textAt(path).replace('74.4%', '94.4%'));
  expect(runCli(['verify', path])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('visible text'),
  });
  await app.answerPrompt('Don’t Save');
  await app.drop(path);
  await expect(page.getByRole('region', { name: 'This file' })).toContainText('visible text');
});

test('an error notice ends with New, or with a later success of the same thing', async ({
  app,
  page,
  folder,
}) => {
  writeFileSync(join(folder, 'bad.carryover'), '{"format": "carryover-report", ');
  await app.drop(join(folder, 'bad.carryover'));
  await expect(status(page)).toContainText('cut short');
  await app.clickMenu('new');
  await expect(status(page)).toBeEmpty();
  await app.answerSave(join(folder, 'gone', 'a.carryover'));
  await app.clickMenu('save');
  await expect(status(page).getByRole('alert')).toBeVisible();
  await app.answerSave(join(folder, 'a.carryover'));
  await app.clickMenu('save');
  await expect(status(page)).toContainText('Saved a.carryover');
  await expect(status(page).getByRole('alert')).toHaveCount(0);
});

test('in Present, Space goes forward after a click on Back', async ({ page, app }) => {
  await button(page, 'Open the example').click();
  await expect(button(page, 'Present')).toBeVisible();
  await app.clickMenu('present');
  for (const name of [/Next/, /Next/, /Back/]) await button(page, name).click();
  await page.keyboard.press('Space');
  await expect(page.locator('footer')).toContainText(/3 of \d/);
});

test('every flip can be seen, and two different boards are plotted', async ({ page, app, folder }) => {
  // Fifteen strong and fifteen weak models change places: 225 pairs.
  for (const [name, scores] of [
    ['one', [80, 20]],
    ['two', [20, 80]],
  ]) {
    const rows = Array.from({ length: 30 }, (_, n) => `Model ${n + 1},${scores[n % 2]},500`);
    writeFileSync(join(folder, `${name}.csv`), ['model,score,tasks', ...rows].join('\n'));
    await addFromSet(app, join(folder, `${name}.csv`));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(headline(page)).toBeVisible();
  }
  await goTo(page, 'Compare');
  await expect(page.locator('.point')).toHaveCount(30);
  await button(page, 'Models').click();
  await expect(headline(page)).toContainText('225');
  const flips = region(page, 'Flips');
  await button(flips, 'Show all 30').click();
  await expect(flips.locator('tbody tr')).toHaveCount(30);
  await flips.getByLabel('Of', { exact: true }).selectOption('Model 1');
  await expect(flips.locator('tbody tr')).toHaveText(/^onetwo(Model \d*[02468](, | and )?){15}None known$/);
});
