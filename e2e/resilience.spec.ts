// Things that go wrong, or are called off, as the user meets them on the screens.
import { execFileSync } from 'node:child_process';
import { appendFileSync, constants, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { readReportFile } from '../app/report/file/report';
import { goRepo, pythonRepo, removeTempFolders } from '../testing/git-repo';
import { expect, launchApp, test as base } from './app';
import { startPublisher, TABLE } from './servers';
import { addFromSet, button, chartRows, chooseRepository, goTo, headline, type } from './window';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startPublisher();
    await use(server);
    server.close();
  },
});

test.afterAll(removeTempFolders);

const status = (page) => page.getByRole('region', { name: 'Progress and messages' });

async function addBoard(app, folder) {
  writeFileSync(join(folder, 'own-scores.csv'), TABLE);
  await addFromSet(app, join(folder, 'own-scores.csv'));
  await expect(chartRows(app.page)).toHaveCount(2);
}

/** Saves, and gives the names of the rows and the scans that reached the disk. */
async function savedWork(app, folder) {
  const path = join(folder, 'choice.carryover');
  rmSync(path, { force: true });
  await app.answerSave(path);
  await app.clickMenu('save-as');
  let text;
  await expect(() => (text = readFileSync(path, 'utf8'))).toPass();
  const { boards, profile } = readReportFile(path, text).report;
  return [...boards.flatMap(({ snapshots }) => snapshots[0].board.rows), ...profile.scans].map(
    ({ name }) => name,
  );
}

/** Starts a scan whose git waits on a pipe among its settings. Gives the way to let later scans through. */
async function stalledScan(app, repository) {
  test.skip(process.platform === 'win32', 'Windows has no mkfifo.');
  const pipe = join(repository, '.git', 'pipe');
  execFileSync('mkfifo', [pipe]);
  appendFileSync(join(repository, '.git', 'config'), '[include]\n\tpath = pipe\n');
  await app.answerOpen(repository);
  await app.clickMenu('choose-repository');
  let writer;
  await expect(async () => (writer = await open(pipe, constants.O_WRONLY | constants.O_NONBLOCK))).toPass();
  return async () => {
    rmSync(pipe);
    await writer.close();
  };
}

test('a worker that dies mid-scan loses nothing, and "Try again" finishes the scan', async ({
  app,
  page,
  folder,
}) => {
  // A worker writes the recovery copy too, and must be done before all of them are killed.
  const recovery = join(app.userData, 'recovery.carryover');
  const kept = (name) => expect(() => expect(readFileSync(recovery, 'utf8')).toContain(name)).toPass();
  await chooseRepository(app, goRepo());
  await kept('go-shop');
  await addBoard(app, folder);
  await kept('own-scores.csv');
  const release = await stalledScan(app, pythonRepo());
  const workers = await app.electron.evaluate(({ app }) =>
    app.getAppMetrics().filter(({ name }) => name === 'Carryover worker'),
  );
  for (const { pid } of workers) process.kill(pid, 'SIGKILL');

  await expect(page.getByRole('alert')).toContainText('python-shop: Reading stopped unexpectedly');
  await release();
  await expect(chartRows(page)).toHaveCount(2);
  expect(await savedWork(app, folder)).toEqual(['Alpha', 'Beta', 'go-shop']);

  await button(page.getByRole('alert'), 'Try again').click();
  await expect(headline(page)).toContainText('Mostly Python');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await savedWork(app, folder)).toEqual(['Alpha', 'Beta', 'python-shop']);
});

test('Cancel ends a scan, and keeps the profile from before', async ({ app, page, folder }) => {
  await chooseRepository(app, goRepo());
  const repository = pythonRepo();
  const release = await stalledScan(app, repository);
  await expect(status(page)).toContainText('Profiling python-shop');
  await button(status(page), 'Cancel').click();
  await expect(status(page)).toBeEmpty();
  await release();
  expect(await savedWork(app, folder)).toEqual(['go-shop']);

  await chooseRepository(app, repository);
  await expect(headline(page)).toContainText('Mostly Python');
});

test('Cancel ends a download, and the next one arrives', async ({ app, page, folder, server }) => {
  await app.clickMenu('add-board');
  await type(page.getByLabel('Address'), `${server.url}/stall`);
  // The server sends about a quarter, then waits.
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d+/);
  await button(status(page), 'Cancel').click();
  await expect.poll(() => server.closed).toEqual(['/stall']);
  await expect(status(page)).toBeEmpty();

  await type(page.getByLabel('Address'), `${server.url}/board.csv`);
  await button(page, 'Add 1 board').click();
  expect(await savedWork(app, folder)).toEqual(['Alpha', 'Beta']);
});

/** Charts and slides measure themselves with this part of the browser. Gives the way to fix it. */
async function breakMeasuring(page) {
  const real = await page.evaluateHandle(() => ResizeObserver);
  await page.evaluate(() => {
    window.ResizeObserver = function () {
      throw new Error('Nothing can be measured.');
    };
  });
  return () => page.evaluate((real) => void (window.ResizeObserver = real), real);
}

test('a fault in one screen leaves the others working and the report saveable', async ({
  app,
  page,
  folder,
}) => {
  await addBoard(app, folder);
  await goTo(page, 'Options and bill');
  const mend = await breakMeasuring(page);
  await goTo(page, 'own-scores');
  await expect(headline(page)).toHaveText('This screen could not be drawn');
  await expect(page.getByRole('alert')).toContainText('Nothing can be measured.');
  expect(await savedWork(app, folder)).toEqual(['Alpha', 'Beta']);

  await app.clickMenu('add-board');
  await expect(page.getByLabel('Address')).toBeVisible();
  await goTo(page, 'own-scores');
  await expect(headline(page)).toHaveText('This screen could not be drawn');
  await mend();
  await button(page, 'Try again').click();
  await expect(chartRows(page)).toHaveCount(2);
});

test('a fault while presenting leads back to the screens', async ({ app, page, folder }) => {
  await addBoard(app, folder);
  await app.clickMenu('add-board');
  const mend = await breakMeasuring(page);
  await app.clickMenu('present');
  await expect(status(page)).toContainText('The slides could not be drawn');
  await expect(page.getByLabel('Address')).toBeVisible();
  expect(await savedWork(app, folder)).toEqual(['Alpha', 'Beta']);

  await mend();
  await button(status(page), 'Try again').click();
  await expect(page.locator('.slide h1')).toBeVisible();
});

test('a fault in the preview of a file closes the preview alone', async ({ app, page, folder }) => {
  await addBoard(app, folder);
  await app.clickMenu('add-board');
  const mend = await breakMeasuring(page);
  writeFileSync(join(folder, 'more.csv'), TABLE.replace('Alpha', 'Gamma'));
  await app.drop(join(folder, 'more.csv'));
  await expect(status(page)).toContainText('The preview could not be drawn');
  expect(await savedWork(app, folder)).toEqual(['Alpha', 'Beta']);

  await mend();
  await addFromSet(app, join(folder, 'more.csv'));
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Gamma/);
});

/** Every address that Chromium requested, name that it looked up, and place that it connected or sent to. */
function contactsIn(netLog) {
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const of = (name) => {
    expect(constants.logEventTypes).toHaveProperty(name);
    return events.filter(({ type, phase }) => type === constants.logEventTypes[name] && phase !== 2);
  };
  return {
    requests: of('URL_REQUEST_START_JOB').map(({ params }) => params.url),
    lookUps: new Set(of('HOST_RESOLVER_MANAGER_REQUEST').map(({ params }) => params.host)),
    connections: of('TCP_CONNECT_ATTEMPT').map(({ params }) => params.address),
    datagrams: of('UDP_BYTES_SENT').length,
  };
}

test('a whole run makes no request but the one that the user asks for', async ({ folder, server }) => {
  const netLog = join(folder, 'net-log.json');
  const app = await launchApp({ args: [`--log-net-log=${netLog}`, '--no-proxy-server'] });
  const { page } = app;
  try {
    await button(page, 'Open the example').click();
    await goTo(page, 'Options and bill');
    await type(page.getByLabel('Add a model'), 'Alpha, Beta');
    await chooseRepository(app, pythonRepo());
    await addBoard(app, folder);
    await app.clickMenu('add-board');
    for (const screen of ['Options and bill', 'Pair', 'Compare boards', 'Cost', 'Trial', 'Report']) {
      await goTo(page, screen);
      await expect(headline(page)).toBeVisible();
    }
    await type(page.getByLabel('Title'), 'Mispeled words fetch no dictionary');
    await button(page, 'Present').click();
    await button(page, 'Exit (Esc)').click();
    for (const format of ['html', 'pdf', 'md', 'csv']) {
      await app.answerSave(join(folder, `report.${format}`));
      await app.clickMenu(`export-${format}`);
      await expect(status(page)).toContainText(`Saved report.${format}.`);
    }
    expect(await savedWork(app, folder)).toContain('python-shop');
    expect(server.requests).toEqual([]);

    // One request that is asked for shows that the log would have caught any other.
    await app.clickMenu('add-board');
    await type(page.getByLabel('Address'), `${server.url}/board.csv`);
    await expect(button(page, 'Add 1 board')).toBeVisible();
  } finally {
    await app.close();
  }
  expect(contactsIn(netLog)).toEqual({
    requests: [`${server.url}/board.csv`],
    lookUps: new Set([server.url]),
    connections: [server.host],
    datagrams: 0,
  });
});
