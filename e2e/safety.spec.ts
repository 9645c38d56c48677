import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from '../scripts/lib/paths.mjs';
import { type App, expect, test as base } from './app';

const HOME = 'carryover://app/';

/** A server on loopback that would answer anything, and counts who comes. */
const test = base.extend<{ server: { url: string; connections: () => number } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    let connections = 0;
    const server = createServer((_request, response) => {
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('hello');
    });
    server.on('connection', () => connections++).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, connections: () => connections });
    server.close().closeAllConnections();
  },
});

/** Notes what would go to the system's browser, instead of starting one. */
async function watchBrowser({ electron }: App) {
  const opened = await electron.evaluateHandle(({ shell }) => {
    const urls = [];
    shell.openExternal = async (url) => void urls.push(url);
    return urls;
  });
  return () => opened.jsonValue();
}

test('the page has no Node, and only the named operations', async ({ app, page }) => {
  expect(await page.evaluate(() => [typeof require, typeof process, typeof Buffer])).toEqual(
    Array(3).fill('undefined'),
  );
  expect(await page.evaluate(() => Object.keys(window.carryover).sort())).toEqual(
    `answerClose askToSave cancel checkTasks copyImage copyText download exportHarbor findAgents finishReview
    guessCommands keepRecovery library libraryBoards libraryPrices listBranches listChanges markPatch on
    openReview pick pickDropped pickPasted
    readBoards readPlan readPrices readProfile readReceipt readReference readReport readRun
    readRuns recentReports recover regrade runTrial saveExport saveProfile saveReport scanRepository
    sealProblem setFullScreen showDocument showFolder stopJob updateLibrary usualRunsFolder`.split(/\s+/),
  );
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
});

test('injected markup runs no script, while styles set from code still apply', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const refused = new Promise((resolve) => {
      document.addEventListener('securitypolicyviolation', (event) => {
        if (event.blockedURI === 'inline') resolve(event.effectiveDirective);
      });
    });
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
    document.body.append(script);
    document.body.style.marginLeft = '7px';
    return {
      ran: 'ran' in window,
      refused: await refused,
      margin: getComputedStyle(document.body).marginLeft,
    };
  });
  expect(seen).toEqual({ ran: false, refused: 'script-src-elem', margin: '7px' });
});

test('the window reaches no server', async ({ app, page, server }) => {
  const reached = await page.evaluate((url) => {
    const loads = (target) =>
      new Promise((resolve) => {
        target.onload = target.onopen = () => resolve(true);
        target.onerror = () => resolve(false);
      });
    return Promise.all([
      fetch(url).then(Boolean, () => false),
      loads(Object.assign(new Image(), { src: url })),
      loads(new WebSocket(url.replace('http', 'ws'))),
    ]);
  }, server.url);
  expect(reached).toEqual([false, false, false]);

  // The session refuses too, where the page's policy does not apply.
  const session = app.electron.evaluate(async ({ session }, url) => {
    await session.defaultSession.fetch(url);
  }, server.url);
  await expect(session).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(server.connections()).toBe(0);
  expect(await (await fetch(server.url)).text()).toBe('hello');
});

test('the window stays on the app, and only https links go to the browser', async ({
  app,
  page,
  server,
  folder,
}) => {
  const opened = await watchBrowser(app);
  const file = join(folder, 'page.html');
  writeFileSync(file, '<p>Another page</p>');
  const secure = server.url.replace('http', 'https');

  for (const url of [server.url, pathToFileURL(file).href, `${HOME}index.html`, secure]) {
    for (const target of ['_self', '_blank']) {
      await page.evaluate((link) => Object.assign(document.createElement('a'), link).click(), {
        href: `${url}?${target}`,
        target,
      });
    }
  }

  await expect.poll(async () => (await opened()).sort()).toEqual([`${secure}?_blank`, `${secure}?_self`]);
  const pages = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => contents.getURL()),
  );
  expect(pages).toEqual([HOME]);
  expect(server.connections()).toBe(0);
});

test('permissions are refused, and no dictionary is fetched', async ({ app, page }) => {
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  const states = await page.evaluate(() =>
    Promise.all(
      ['geolocation', 'camera', 'clipboard-read'].map(
        async (name) => (await navigator.permissions.query({ name })).state,
      ),
    ),
  );
  expect(states).toEqual(['denied', 'denied', 'denied']);
  const spelling = await app.electron.evaluate(({ session: { defaultSession } }) => ({
    enabled: defaultSession.isSpellCheckerEnabled(),
    // macOS has the system's checker, which downloads nothing.
    languages: process.platform === 'darwin' ? [] : defaultSession.getSpellCheckerLanguages(),
  }));
  expect(spelling).toEqual({ enabled: false, languages: [] });
});

test("the protocol serves the window's files and no others", async ({ app }) => {
  expect(readFileSync(join(dist, 'package.json'), 'utf8')).toContain('carryover');
  const statuses = await app.electron.evaluate(
    ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(url)).status)),
    [`${HOME}index.html`, `${HOME}..%2Fpackage.json`, `${HOME}../package.json`, `${HOME}%`],
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

test('the page cannot name a path', async ({ page, folder }) => {
  const path = join(folder, 'board.csv');
  writeFileSync(path, 'model,score,tasks\nAlpha,60,100\nBeta,40,100\n');
  expect(await page.evaluate((path) => window.carryover.readBoards('job', path), path)).toEqual({
    status: 'failed',
    message: 'Choose the file or folder again.',
  });
  expect(await page.evaluate((path) => window.carryover.saveReport('{}', path, 'name'), path)).toMatchObject({
    message: 'Choose the file or folder again.',
  });
  expect(await page.evaluate((path) => window.carryover.pickDropped([new File([], path)]), path)).toEqual([]);
  await expect(page.evaluate((path) => window.carryover.pickDropped([path]), path)).rejects.toThrow();
});

test('arguments of the wrong shape are refused', async ({ page }) => {
  for (const [operation, ...args] of [
    ['pick', 'anything'],
    ['readBoards', 'job'],
    ['scanRepository', 'job', { path: '.' }],
    ['saveProfile', { name: 'Half a profile' }],
    ['cancel', 7],
  ]) {
    const call = page.evaluate(
      ([operation, args]) => window.carryover[operation](...args),
      [operation, args],
    );
    await expect(call, operation).rejects.toThrow('Refused: invalid arguments');
  }
});

test("a page that is not the app's is refused, even with the preload", async ({ app }) => {
  const answer = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const webPreferences = { preload };
      const other = new BrowserWindow({ show: false, webPreferences });
      await other.loadURL('about:blank');
      return other.webContents.executeJavaScript("carryover.cancel('job').then(() => 'answered', String)");
    },
    join(dist, 'preload', 'preload.cjs'),
  );
  expect(answer).toContain("did not come from Carryover's page");
});
