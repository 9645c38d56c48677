// The report as a desktop document: saving, opening, prompts, undo and recovery.
import { embedReport, readReportFile, writeReportFile } from '../app/report/file/report';
import { resultsOf } from '../app/report/results/results-of';
import { freshlyJudged } from '../app/report/results/saved';
import { threeBoards } from '../testing/three-boards';
import { type App, expect, launchApp, test } from './app';
import { addFromSet, boardMenu } from './window';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { dist } from '../scripts/lib/paths.mjs';
import { findRuntime, runtimeEnv, runtimeFlags } from '../scripts/lib/runtime.mjs';

const title = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
const hasTitle = (app: App, name: string) => expect.poll(() => title(app)).toBe(`${name} — Carryover`);
const button = ({ page }: App, name) => page.getByRole('button', { name, exact: true });
const board = ({ page }: App) => page.getByRole('navigation').getByRole('button', { name: /own-scores/i });
const banner = ({ page }: App) => page.getByRole('region', { name: 'This file' });
const closeWindow = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
const read = (path: string) => readReportFile(path, readFileSync(path, 'utf8'));
const recovery = (app: App) => join(app.userData, 'recovery.carryover');

test.skip(process.platform === 'darwin', 'macOS keeps the unsaved mark out of the title.');

async function addBoard(app: App, folder: string) {
  writeFileSync(join(folder, 'own-scores.csv'), 'model,score,tasks\nAlpha,60,100\nBeta,40,100\n');
  await addFromSet(app, join(folder, 'own-scores.csv'));
  await board(app).waitFor();
}

async function saveAs(app: App, folder: string, name = 'choice.carryover') {
  await app.answerSave(join(folder, name));
  await app.clickMenu('save-as');
  await hasTitle(app, name);
  return join(folder, name);
}

test('save, quit, delete the inputs, reopen: the same verdict and chart', async ({ app, page, folder }) => {
  await addBoard(app, folder);
  const shown = async ({ page }) => {
    await expect(page.getByRole('option')).toHaveCount(2);
    return [await page.locator('h1').innerText(), await page.getByRole('option').allTextContents()];
  };
  const before = await shown({ page });
  const path = await saveAs(app, folder);
  await app.close();
  rmSync(join(folder, 'own-scores.csv'));

  const again = await launchApp({ args: [path] });
  await expect(banner(again)).toContainText('as of that day; checked against its hash');
  await board(again).click();
  expect(await shown(again)).toEqual(before);
  await hasTitle(again, 'choice.carryover');
  await again.close();
});

test('an old report keeps its verdict until it is re-judged, which can be undone', async ({
  app,
  page,
  folder,
}) => {
  const report = threeBoards('2026-09-03');
  const saved = freshlyJudged(report, resultsOf(report), '2026-09-03');
  writeFileSync(
    join(folder, 'old.html'),
    `<!doctype html><p>${'.'.repeat(300_000)}</p>${embedReport(saved, '.'.repeat(300_000))}`,
  );
  await page.clock.setFixedTime('2031-05-05T12:00:00');
  await app.drop(join(folder, 'old.html'));
  await expect(banner(app)).toContainText('Shown as saved on 3 Sep 2026, as of that day');
  // This board's newest row is of 24 Nov 2025.
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /bash-only/ })
    .click();
  const screen = page.getByRole('main');
  await expect(screen).toContainText('9 months old');

  await button(app, 'What has changed since?').click();
  await expect(screen).toContainText('Arena text: the check “Date” would go from pass to fail');
  await hasTitle(app, 'old.html');
  await button(app, 'Update to today').click();
  await hasTitle(app, '• old.html');
  await expect(page.getByRole('navigation')).toContainText('1 closed');
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /bash-only/ })
    .click();
  await expect(screen).toContainText('over 5 years old');
  await page.keyboard.press('Control+z');
  await hasTitle(app, 'old.html');
  await expect(screen).toContainText('9 months old');

  await app.answerSave(join(folder, 'copy'));
  await app.clickMenu('save');
  await hasTitle(app, 'copy.carryover');
  expect(readFileSync(join(folder, 'copy.carryover'), 'utf8')).toBe(writeReportFile(saved));
});

test('a bad file leaves the report open, an edited one warns, and a missing one leaves the list', async ({
  app,
  page,
  folder,
}) => {
  await addBoard(app, folder);
  const path = await saveAs(app, folder);
  const text = readFileSync(path, 'utf8');
  writeFileSync(join(folder, 'cut.carryover'), text.slice(0, 400));
  await app.drop(join(folder, 'cut.carryover'));
  await expect(page.getByRole('alert')).toContainText('cut.carryover');
  await hasTitle(app, 'choice.carryover');
  await button(app, 'Dismiss').last().click();

  writeFileSync(join(folder, 'edited.json'), text.replace('Alpha', 'Gamma'));
  await app.answerOpen(join(folder, 'edited.json'));
  await app.clickMenu('add-board');
  await button(app, 'Choose files…').click();
  await expect(banner(app)).toContainText('edited outside Carryover');

  await app.clickMenu('new');
  rmSync(path);
  await button(app, 'choice.carryover').click();
  await expect(page.getByText('It has been moved or deleted')).toBeVisible();
  await expect(button(app, 'choice.carryover')).toHaveCount(0);
  await expect(button(app, 'edited.json')).toBeVisible();
});

test('each answer to the prompt does what it says', async ({ app, page, folder }) => {
  await addBoard(app, folder);
  const asked = await app.answerPrompt('Cancel');
  for (const [index, leave] of ['new', 'open-example', 'close'].entries()) {
    await (leave === 'close' ? closeWindow(app) : app.clickMenu(leave));
    await expect.poll(asked).toEqual(Array(index + 1).fill('Save the changes to “Untitled”?'));
  }
  await app.answerPrompt('Save');
  await app.answerSave(join(folder, 'gone', 'choice.carryover'));
  await closeWindow(app);
  await expect(page.getByRole('alert')).toContainText('Its folder does not exist');
  await hasTitle(app, '• Untitled');

  await app.answerPrompt('Don’t Save');
  await expect.poll(() => existsSync(recovery(app))).toBe(true);
  await app.clickMenu('new');
  await hasTitle(app, 'Untitled');
  await expect.poll(() => existsSync(recovery(app))).toBe(false);

  await button(app, 'Type it in').click();
  await page.getByLabel('The harness that you use').fill('Half typed');
  await app.answerPrompt('Save');
  await app.answerSave(join(folder, 'choice.carryover'));
  await app.electron.close();
  expect(JSON.stringify(read(join(folder, 'choice.carryover')).report.profile)).toContain('Half typed');
});

test('undo acts on text inside a field, and on the report outside it', async ({ app, page, folder }) => {
  await button(app, 'Type it in').click();
  const field = page.getByLabel('The harness that you use');
  await addBoard(app, folder);
  await app.clickMenu('undo');
  await expect(button(app, 'Open the example')).toBeVisible();
  await hasTitle(app, 'Untitled');
  await app.clickMenu('redo');
  await button(app, 'Type it in').click();
  await field.pressSequentially('x');
  await app.clickMenu('undo');
  await expect(field).toHaveValue('');
  await expect(board(app)).toBeVisible();
});

test('unsaved work comes back after the process is killed, and saves to its own file', async ({
  app,
  folder,
}) => {
  const path = await saveAs(app, folder);
  await addBoard(app, folder);
  await expect.poll(() => existsSync(recovery(app))).toBe(true);
  const ended = app.electron.waitForEvent('close');
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL');
  await ended;

  const again = await launchApp({ userData: app.userData });
  await expect(banner(again)).toContainText('Unsaved work, recovered');
  await hasTitle(again, '• choice.carryover');
  await again.clickMenu('save');
  await expect.poll(() => existsSync(recovery(app))).toBe(false);
  expect(read(path).report.boards).toHaveLength(1);
  await again.close();
});

test('a page that dies comes back with its work', async ({ app, folder }) => {
  await addBoard(app, folder);
  await expect.poll(() => existsSync(recovery(app))).toBe(true);
  const text = app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      if (document.querySelector('.document-banner')) resolve(document.body.innerText);
    }, 50))`);
  });
  expect(await text).toMatch(/Unsaved work, recovered[^]*Alpha/);
});

test('a page that hangs can be closed, and its work is kept', async ({ app, page, folder }) => {
  await addBoard(app, folder);
  await expect.poll(() => existsSync(recovery(app))).toBe(true);
  await app.answerPrompt('Close Anyway');
  const hung = page.waitForEvent('console');
  page
    .evaluate(() => {
      console.log('hanging');
      for (;;);
    })
    .catch(() => {});
  await hung;
  await app.electron.close();
  expect(read(recovery(app)).report.boards).toHaveLength(1);
});

test('a second launch opens its file in the running app', async ({ app, folder }) => {
  await saveAs(app, folder, 'two words.carryover');
  await app.clickMenu('new');
  await hasTitle(app, 'Untitled');
  const args = [...runtimeFlags, `--user-data-dir=${app.userData}`, dist, 'two words.carryover'];
  await promisify(execFile)(
    findRuntime(() => {}),
    args,
    { cwd: folder, env: runtimeEnv() },
  );
  await hasTitle(app, 'two words.carryover');
});

test('a removed board is on record until it comes back, and Open Recent reopens the file', async ({
  app,
  page,
  folder,
}) => {
  await addBoard(app, folder);
  const name = await board(app).locator('.nav-title').innerText();
  await boardMenu(page, 'Remove');
  const path = await saveAs(app, folder);
  expect(read(path).report.removed).toEqual([{ name, tag: expect.stringContaining('Prior') }]);

  await app.clickMenu('new');
  await hasTitle(app, 'Untitled');
  await app.clickMenu(`choice.carryover — ${basename(folder)}`);
  await hasTitle(app, 'choice.carryover');
  await addBoard(app, folder);
  expect(read(await saveAs(app, folder, 'again.carryover')).report.removed).toEqual([]);
});

test('a report of version 1 opens as saved, and says what was worked out on opening', async ({
  app,
  page,
  folder,
}) => {
  await app.drop(resolve('fixtures/frozen/release-1/boards.carryover'));
  await expect(banner(app)).toContainText('checked against its hash');
  await expect(page.getByText('worked out on opening')).toHaveCount(1);
  expect(read(await saveAs(app, folder))).toMatchObject({
    workedOut: ['decision'],
    integrity: { status: 'intact' },
  });
  await addBoard(app, folder);
  await expect(banner(app)).toContainText('judged again');
  await expect(banner(app)).not.toContainText('worked out on opening');
});
