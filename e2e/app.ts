// Drives the real built app and command line. Build first: npm run build
import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { cliPath, dist } from '../scripts/lib/paths.mjs';
import { findRuntime, runtimeEnv, runtimeFlags } from '../scripts/lib/runtime.mjs';

export { expect };

const makeFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'carryover-')));
const remove = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** The next open dialog returns these paths; with none, it is dismissed. */
function answerOpen(electron: ElectronApplication, paths: string[]) {
  return electron.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => {
      dialog.showOpenDialog = () => Promise.reject(new Error('The test did not expect another open dialog.'));
      return { canceled: filePaths.length === 0, filePaths };
    };
  }, paths);
}

/** The next save dialog returns this path; with none, it is dismissed. */
function answerSave(electron: ElectronApplication, path: string) {
  return electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => {
      dialog.showSaveDialog = () => Promise.reject(new Error('The test did not expect another save dialog.'));
      return { canceled: filePath === '', filePath };
    };
  }, path);
}

/** From now on, prompts get the button with this label. Gives the questions asked since. */
async function answerPrompt(electron: ElectronApplication, label: string) {
  const asked = await electron.evaluateHandle(({ dialog }, label) => {
    const messages = [];
    dialog.showMessageBox = async (_window, { message, buttons }) => {
      messages.push(message);
      // A prompt without that button is about a page that hangs, and its first button closes the window.
      return { response: Math.max(0, buttons.indexOf(label)) };
    };
    return messages;
  }, label);
  return () => asked.jsonValue();
}

/** Drops files on the middle of the window, the way that the system does. */
async function drop(page: Page, files: string[]) {
  const middle = await page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, ...middle, data });
  }
  await session.detach();
}

/** Clicks the menu item with this id ("add-board") or label ("Zoom In"). */
function clickMenu(electron: ElectronApplication, name: string) {
  return electron.evaluate(({ Menu, BrowserWindow }, wanted) => {
    const within = (menu) => (menu?.items ?? []).flatMap((item) => [item, ...within(item.submenu)]);
    const item = within(Menu.getApplicationMenu()).find(({ id, label }) => id === wanted || label === wanted);
    if (!item) throw new Error(`The menu has no item "${wanted}".`);
    const [window] = BrowserWindow.getAllWindows();
    item.click(undefined, window, window?.webContents);
  }, name);
}

/** Starts the app with a fresh user-data folder, unless given one; `packaged` names a packaged app's program, and `build` another build's folder. Needs a display. */
export async function launchApp(
  options: {
    userData?: string;
    args?: string[];
    env?: Record<string, string>;
    packaged?: string;
    build?: string;
  } = {},
) {
  const userData = options.userData ?? makeFolder();
  const electron = await _electron.launch({
    executablePath: options.packaged ?? findRuntime(() => {}),
    args: [
      ...runtimeFlags,
      `--user-data-dir=${userData}`,
      ...(options.packaged ? [] : [options.build ?? dist]),
      ...(options.args ?? []),
    ],
    env: runtimeEnv(options.env),
    chromiumSandbox: runtimeFlags.length === 0,
    // Playwright would otherwise hold the page in the light theme.
    colorScheme: null,
  });
  const page = await electron.firstWindow();
  await page.waitForURL('carryover://app/');
  await page.locator('#root > *').first().waitFor({ state: 'attached' });
  // This has main load the rest of its code now. A debugger's call that lands in the middle of that can be lost.
  await page.evaluate(() => window.carryover.library().then(() => null));
  // Errors from before now are kept by Playwright.
  const errors = await page.pageErrors();
  page.on('pageerror', (error) => errors.push(error));

  return {
    electron,
    page,
    /** What the page has thrown and not caught. */
    errors,
    answerOpen: (...paths: string[]) =>
      answerOpen(
        electron,
        paths.map((path) => resolve(path)),
      ),
    answerSave: (path?: string) => answerSave(electron, path ? resolve(path) : ''),
    drop: (...paths: string[]) =>
      drop(
        page,
        paths.map((path) => resolve(path)),
      ),
    clickMenu: (name: string) => clickMenu(electron, name),
    answerPrompt: (label: string) => answerPrompt(electron, label),
    userData,
    /** Quits, and discards unsaved work. */
    async close() {
      // The test may have ended the app already.
      await answerPrompt(electron, 'Don’t Save').catch(() => {});
      await electron.close();
      if (!options.userData) remove(userData);
    },
  };
}

export type App = Awaited<ReturnType<typeof launchApp>>;

export function runCli(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [cliPath, ...args], {
    cwd: options.cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...options.env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** `app` is a fresh app, `page` its window, and `folder` an empty scratch folder. A page error fails the test. */
export const test = base.extend<{ app: App; folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use, info) => {
    const app = await launchApp();
    await use(app);
    if (info.status !== info.expectedStatus) {
      await app.page.screenshot({ path: info.outputPath('window.png'), timeout: 5000 }).catch(() => {});
    }
    await app.close();
    expect(app.errors, 'errors in the page').toEqual([]);
  },
  page: ({ app }, use) => use(app.page),
  // eslint-disable-next-line no-empty-pattern -- as above
  folder: async ({}, use) => {
    const folder = makeFolder();
    await use(folder);
    remove(folder);
  },
});
