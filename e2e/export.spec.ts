import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { type App, expect, launchApp, runCli, test } from './app';
import { addFromSet, askForAppendix, goTo } from './window';

const NAMES = [
  '<img src=x onerror=alert(1)>',
  '=1+1',
  'a|b',
  '</script>',
  '<script id=carryover-report >',
  'R&amp;D "one"',
];
const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** A program on PATH. Without it the test is skipped, except under .ci/run. */
function need(program: string) {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!path && process.env.CARRYOVER_REQUIRE_ALL) throw new Error(`${program} is not installed.`);
  if (!path) console.warn(`Skipped: ${program} is not installed.`);
  test.skip(!path, `${program} is not installed.`);
  return path;
}

/** Scores fall from 90 by 10, on 200 tasks each. */
function writeBoard(folder: string, names = NAMES, step = 10) {
  const path = join(folder, 'board.csv');
  const rows = names.map((name, at) => `"${name.replaceAll('"', '""')}",${90 - at * step},200`);
  writeFileSync(path, ['model,score,tasks', ...rows].join('\n'));
  return path;
}

async function addBoard(app: App, path: string) {
  await addFromSet(app, path);
  await expect(app.page.getByRole('button', { name: 'Image' })).toBeVisible();
}

async function saveAs(app: App, path: string, act: () => Promise<unknown>) {
  await app.answerSave(path);
  await act();
  await expect(app.page.getByText(`Saved ${basename(path)}.`)).toBeVisible({ timeout: 20_000 });
  return path;
}

const exportAs = (app: App, folder: string, format: string) =>
  saveAs(app, join(folder, `report.${format}`), () => app.clickMenu(`export-${format}`));

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Moves the file alone to another folder, and opens it offline with scripts off. It may ask for nothing. */
async function inChromium(file: string, look: (page: Page) => Promise<void>) {
  const browser = await chromium.launch({ executablePath: need('chromium'), args: CHROMIUM_FLAGS });
  try {
    const moved = join(`${file}-elsewhere`, basename(file));
    mkdirSync(`${file}-elsewhere`);
    renameSync(file, moved);
    const page = await browser.newPage({ offline: true, javaScriptEnabled: false });
    const [requests, complaints] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(pathToFileURL(moved).href);
    await look(page);
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(moved).href]);
    expect(complaints).toEqual([]);
    return moved;
  } finally {
    await browser.close();
  }
}

async function expectReadablePage(page: Page) {
  await expect(page.getByText(/^as of .* review by /)).toBeVisible();
  await expect(page.locator('.chart .band')).toHaveCount(NAMES.length);
  await expect(page.locator('.chart .dot').last()).toBeVisible();
  await expect(page.locator('.chart .name')).toHaveText(NAMES);
  await page.getByText('The figures as a table').click();
  await expect(page.locator('details').getByRole('rowheader')).toHaveText(NAMES);
  // Wilson's interval for 180 of 200.
  await expect(page.locator('details').getByRole('row').nth(1)).toContainText('90.0%85.1–93.4');
  await expect(page.locator('img, [onerror], script:not([type="application/json"])')).toHaveCount(0);

  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).not.toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.setViewportSize({ width: 400, height: 800 });
  expect((await page.locator('.chart svg').boundingBox()).width).toBeLessThan(400);
}

for (const door of ['window', 'command line']) {
  test(`the ${door}'s page reads offline without scripts, and reopens as the report`, async ({
    app,
    folder,
  }) => {
    const board = writeBoard(folder);
    const file = join(folder, 'report.html');
    if (door === 'window') {
      await addBoard(app, board);
      await askForAppendix(app.page);
      await exportAs(app, folder, 'html');
    } else {
      expect(runCli(['analyze', '--board', board, '--out', file]).status).toBe(0);
    }
    const moved = await inChromium(file, expectReadablePage);
    expect(runCli(['verify', moved]).status).toBe(0);

    const reader = door === 'window' ? await launchApp() : app;
    try {
      await reader.drop(moved);
      await goTo(reader.page, /^board/i);
      await expect(reader.page.locator('.chart .name')).toHaveText(NAMES);
    } finally {
      if (reader !== app) await reader.close();
    }
  });
}

test('the page of an edited report warns, and cannot be reopened as a clean one', async ({ app, folder }) => {
  const file = join(folder, 'edited.carryover');
  expect(runCli(['analyze', '--board', writeBoard(folder, ['Alpha', 'Beta']), '--out', file]).status).toBe(0);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Alpha', 'Gamma'));
  await app.drop(file);
  await goTo(app.page, /^board/i);
  await expect(app.page.locator('.chart .band')).toHaveCount(2);
  const page = readFileSync(await exportAs(app, folder, 'html'), 'utf8');
  expect(page).toContain('changed outside Carryover');
  expect(page).not.toContain('<script');
});

test('the PDF is all vectors and text, with the dates on every page', async ({ app, folder }) => {
  const [toText, images] = [need('pdftotext'), need('pdfimages')];
  const names = [...NAMES, ...Array.from('ABCDEFGHIJ', (letter) => `Model ${letter}`)];
  await addBoard(app, writeBoard(folder, names, 0.5));
  await askForAppendix(app.page);
  const file = await exportAs(app, folder, 'pdf');

  const pages = execFileSync(toText, ['-layout', file, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
  const squeezed = (text: string) => text.replace(/\s/g, '');
  // The last four are beyond the chart, in its table.
  for (const name of names) expect(squeezed(pages.join(''))).toContain(squeezed(name));
  pages.forEach((page, at) =>
    expect(squeezed(page)).toMatch(new RegExp(`Asof\\w+·reviewby\\w+Page${at + 1}of${pages.length}$`)),
  );
  const listed = execFileSync(images, ['-list', file], { encoding: 'utf8' });
  expect(listed.trim().split('\n').slice(2)).toEqual([]);
  expect(await app.electron.evaluate(({ webContents }) => webContents.getAllWebContents().length)).toBe(1);
});

test('the PDF is on the paper of the country', async ({ app, folder }) => {
  const info = need('pdfinfo');
  await addBoard(app, writeBoard(folder));
  for (const [country, paper] of Object.entries({ US: '(letter)', DE: '(A4)' })) {
    await app.electron.evaluate(({ app }, code) => void (app.getLocaleCountryCode = () => code), country);
    const file = await saveAs(app, join(folder, `${country}.pdf`), () => app.clickMenu('export-pdf'));
    expect(execFileSync(info, [file], { encoding: 'utf8' })).toContain(paper);
  }
});

test('the memo is two pages on either paper, and its summary is one click', async ({ app, page, folder }) => {
  const [toText, file] = [need('pdftotext'), join(folder, 'question.carryover')];
  const options = ['Claude Opus 5', 'GPT-5.6 Sol', 'Kimi K3'].flatMap((name) => ['--model', name]);
  const today = [
    '--harness',
    'Claude Code',
    '--current',
    'Claude Sonnet 5 (high)',
    '--monthly-spend',
    '30000',
  ];
  const work = ['--profile', 'fixtures/frozen/profile-v1.json'];
  expect(runCli(['analyze', ...work, ...today, ...options, '--out', file]).status).toBe(0);
  await app.drop(file);
  await page.getByRole('button', { name: 'Copy summary' }).click();
  await expect(page.getByText('Copied the summary.')).toBeVisible();
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /^Trial .*Claude Opus 5[^]*\nApprove a trial[^]*\n• Claude Sonnet 5 .*\$30,000 a month/,
  );

  for (const country of ['US', 'DE']) {
    await app.electron.evaluate(({ app }, code) => void (app.getLocaleCountryCode = () => code), country);
    const pdf = await saveAs(app, join(folder, `${country}.pdf`), () => app.clickMenu('export-pdf'));
    expect(execFileSync(toText, [pdf, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1)).toEqual([
      expect.stringMatching(
        /^[^✓✗]*Trial .*Claude Opus 5[^✓✗]*Approve a trial[^✓✗]*\$360,000 a year[^✓✗]*How far to trust it/,
      ),
      expect.stringMatching(/What settles it[^]*Our work[^]*Sources/),
    ]);
  }
  const prose = readFileSync(await exportAs(app, folder, 'md'), 'utf8').replace(/^\|.*/gm, '');
  expect(prose.match(/\S*[\p{L}\d]\S*/gu).length).toBeLessThanOrEqual(600);
  const said = prose.split(/\n+|(?<=[.?]) /).filter(Boolean);
  expect(said).toEqual([...new Set(said)]);
});

test('Markdown and CSV are saved, and a failed export says why and leaves nothing', async ({
  app,
  page,
  folder,
}) => {
  await app.clickMenu('export-pdf');
  await expect(page.getByText('There is no report to export yet.')).toBeVisible();
  await addBoard(app, writeBoard(folder, ['Alpha', 'Beta']));
  expect(readFileSync(await exportAs(app, folder, 'md'), 'utf8')).toMatch(
    /^# [^]*Model selection[^]*\| Alpha/,
  );
  expect(readFileSync(await exportAs(app, folder, 'csv'), 'utf8')).toMatch(/,Alpha,[^]*,Beta,/);

  await app.answerSave(join(folder, 'missing', 'lost.html'));
  await app.clickMenu('export-html');
  await expect(page.getByText(/^lost\.html: /)).toBeVisible();
  expect(readdirSync(folder).sort()).toEqual(['board.csv', 'report.csv', 'report.md']);
});

test('a chart is saved and copied with its title, key and source, light even from a dark window', async ({
  app,
  page,
  folder,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await addBoard(app, writeBoard(folder));
  const svg = await saveAs(app, join(folder, 'chart.svg'), () => choose(page, 'Image', 'Save as SVG'));
  const png = await saveAs(app, join(folder, 'chart.png'), () => choose(page, 'Image', 'Save as PNG'));

  const source = readFileSync(svg, 'utf8');
  expect(source).not.toMatch(/var\(|class=|light-dark/);
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(source).map((side) => 2 * Number(side));
  const bytes = readFileSync(png);
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([width, height]);

  await choose(page, 'Image', 'Copy image');
  await expect(page.getByText('Copied the chart.')).toBeVisible();
  const copied = await app.electron.evaluate(async ({ clipboard, nativeImage }) => {
    if (clipboard.readImage) return clipboard.readImage().getSize();
    const blob = await (await clipboard.read())[0].getType('image/png');
    return nativeImage.createFromBuffer(Buffer.from(await blob.arrayBuffer())).getSize();
  });
  expect(copied).toEqual({ width, height });

  await inChromium(svg, async (image) => {
    const texts = await image.locator('text').allTextContents();
    expect(texts).toEqual(expect.arrayContaining(NAMES));
    expect(texts.join(' ')).toMatch(/with 95% bands.*Bands that overlap are ties.*Source: board\.csv/);
    await expect(image.locator('circle')).toHaveCount(NAMES.length);
    // The light theme's ink.
    await expect(image.getByText('a|b')).toHaveAttribute('fill', 'rgb(26, 32, 51)');
  });
});
