// What main does for the window, driven through window.carryover so that no screen is involved.
import { execFileSync } from 'node:child_process';
import { appendFileSync, constants, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { EMPTY_PROFILE } from '../app/core/profile';
import { type App, expect, launchApp, test } from './app';

const TABLE = 'model,score,tasks\nAlpha,60,100\nBeta,40,100\n';

function write(folder: string, name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A table long enough to be still in the reading when the test acts on it. */
const longTable = (folder: string) =>
  write(
    folder,
    'long.csv',
    `model,score,tasks\n${Array.from({ length: 900_000 }, (_, i) => `m${i},50,100`).join('\n')}`,
  );

function makeRepository(folder: string) {
  const dir = join(folder, 'shop');
  mkdirSync(dir);
  const identity = [
    '-c',
    'user.name=Test Author',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd: dir, stdio: 'pipe' });
  git('init');
  for (const name of ['cart', 'till', 'stock']) {
    write(dir, `${name}.py`, `def ${name}():\n    return 1\n`);
    git('add', '.');
    git('commit', '-m', `Add ${name}`);
  }
  return dir;
}

async function choose(app: App, kind, path: string) {
  await app.answerOpen(path);
  const [{ ticket }] = await app.page.evaluate((kind) => window.carryover.pick(kind), kind);
  return ticket;
}

async function read(app: App, path: string, job = 'job') {
  const ticket = await choose(app, 'board', path);
  return app.page.evaluate(([job, ticket]) => window.carryover.readBoards(job, ticket), [job, ticket]);
}

/** Main's garbage collector can take the debugger's reply while a worker starts, so it is asked again. */
const workers = (app: App) =>
  listWorkers(app).catch((error) => {
    if (!error.message.includes('garbage collected')) throw error;
    return workers(app);
  });

const listWorkers = ({ electron }: App) =>
  electron.evaluate(({ app }) =>
    app
      .getAppMetrics()
      .filter(({ name }) => name === 'Carryover worker')
      .map(({ pid }) => pid),
  );

test('a chosen board is read, and the window learns its name but not its path', async ({
  app,
  page,
  folder,
}) => {
  await app.answerOpen();
  expect(await page.evaluate(() => window.carryover.pick('board'))).toEqual([]);

  const outcome = await read(app, write(folder, 'board.csv', TABLE));
  expect(outcome.value.boards[0].rows.map(({ name }) => name)).toEqual(['Alpha', 'Beta']);
  expect(outcome.value.source.name).toBe('board.csv');
  expect(JSON.stringify(outcome)).not.toContain(folder);

  expect(await read(app, join(folder, 'gone.csv'))).toEqual({
    status: 'failed',
    message: 'gone.csv: There is no such file. Check the name, or choose the file again.',
  });
});

test('a profile is saved and read back, and a failed save says why', async ({ app, page, folder }) => {
  const profile = { ...EMPTY_PROFILE, name: 'Payments' };
  const save = async (path?: string) => {
    await app.answerSave(path);
    return page.evaluate((profile) => window.carryover.saveProfile(profile), profile);
  };
  expect(await save()).toEqual({ status: 'cancelled' });
  expect((await save(join(folder, 'gone', 'team.json'))).message).toContain(
    'team.json: Its folder does not exist.',
  );

  const path = join(folder, 'team.json');
  expect(await save(path)).toEqual({ status: 'done', value: 'team.json' });
  expect(JSON.parse(readFileSync(path, 'utf8')).format).toBe('carryover-profile');
  const ticket = await choose(app, 'profile', path);
  const loaded = await page.evaluate((ticket) => window.carryover.readProfile('job', ticket), ticket);
  expect(loaded).toEqual({ status: 'done', value: profile });
});

test('dropped files and folders are told apart', async ({ app, page, folder }) => {
  const drop = await page.evaluateHandle(() => ({
    picked: new Promise((resolve) => {
      addEventListener('dragover', (event) => event.preventDefault(), true);
      const onDrop = (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        resolve(window.carryover.pickDropped([...event.dataTransfer.files]));
      };
      addEventListener('drop', onDrop, true);
    }),
  }));
  const profile = write(folder, 'team.json', '{\n  "format": "carryover-profile"\n}');
  await app.drop(write(folder, 'board.json', '[]'), profile, makeRepository(folder));
  expect(await drop.evaluate(({ picked }) => picked)).toEqual([
    { ticket: expect.any(String), name: 'board.json', kind: 'board' },
    { ticket: expect.any(String), name: 'team.json', kind: 'profile' },
    { ticket: expect.any(String), name: 'shop', kind: 'repository' },
  ]);
});

test("a scan reports progress under the window's job id, and can be cancelled", async ({
  app,
  page,
  folder,
}) => {
  const ticket = await choose(app, 'repository', makeRepository(folder));
  const { cancelled, done, jobs } = await page.evaluate(async (ticket) => {
    const jobs = new Set();
    window.carryover.on('progress', ({ job }) => jobs.add(job));
    const first = window.carryover.scanRepository('first', ticket);
    await window.carryover.cancel('first');
    return {
      cancelled: await first,
      done: await window.carryover.scanRepository('second', ticket),
      jobs: [...jobs],
    };
  }, ticket);
  expect(cancelled).toEqual({ status: 'cancelled' });
  expect(done).toMatchObject({ status: 'done', value: { name: 'shop' } });
  expect(jobs).toEqual(['second']);
});

for (const ending of ['cancelling', 'quitting']) {
  test(`${ending} during a scan stops git`, async ({ app, page, folder }) => {
    test.skip(process.platform === 'win32', 'Windows has no mkfifo.');
    // Git waits on this pipe as it reads its settings, and writing to it fails once git has gone.
    const [dir, pipe] = [makeRepository(folder), join(folder, 'pipe')];
    execFileSync('mkfifo', [pipe]);
    appendFileSync(join(dir, '.git', 'config'), `[include]\n\tpath = ${pipe}\n`);
    const ticket = await choose(app, 'repository', dir);
    await page.evaluate((ticket) => void window.carryover.scanRepository('job', ticket), ticket);

    let writer;
    await expect(async () => (writer = await open(pipe, constants.O_WRONLY | constants.O_NONBLOCK))).toPass();
    const gitIsReading = () => writer.write('\n').then(Boolean, () => false);
    expect(await gitIsReading()).toBe(true);

    if (ending === 'cancelling') await page.evaluate(() => window.carryover.cancel('job'));
    else await app.electron.close();
    await expect.poll(gitIsReading).toBe(false);
    await writer.close();
  });
}

test('cancelling an import ends its worker', async ({ app, page, folder }) => {
  const reading = read(app, longTable(folder), 'long');
  await expect.poll(() => workers(app), { intervals: [20] }).toHaveLength(1);
  await page.evaluate(() => window.carryover.cancel('long'));
  expect(await reading).toEqual({ status: 'cancelled' });
  await expect.poll(() => workers(app)).toEqual([]);
});

test('a worker that dies fails its job, and the next job gets a new one', async ({ app, folder }) => {
  const reading = read(app, longTable(folder));
  await expect.poll(() => workers(app), { intervals: [20] }).toHaveLength(1);
  process.kill((await workers(app))[0], 'SIGKILL');
  expect((await reading).message).toContain('long.csv: Reading stopped unexpectedly');
  expect((await read(app, write(folder, 'board.csv', TABLE))).status).toBe('done');
});

test('a menu item reaches the page', async ({ app, page }) => {
  const heard = await page.evaluateHandle(() => {
    const commands = [];
    window.carryover.on('menu', (command) => commands.push(command));
    return commands;
  });
  await app.clickMenu('Open the Example');
  await expect.poll(() => heard.jsonValue()).toEqual(['open-example']);
});

test('the window cannot be made smaller than its screens need', async ({ app, page }) => {
  const size = () => page.evaluate(() => [innerWidth, innerHeight]);
  const roomy = await page.evaluate(() => screen.availWidth >= 1600 && screen.availHeight >= 1000);
  if (roomy) await expect.poll(size).toEqual([1400, 860]);
  const window = await app.electron.browserWindow(page);
  await window.evaluate((window) => window.setSize(...window.getMinimumSize()));
  await expect.poll(size).toEqual([1024, 700]);
});

test("the window's background follows the system's theme", async ({ app }) => {
  const background = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBackgroundColor());
  for (const [theme, colour] of Object.entries({ dark: '#14171D', light: '#F6F7F9' })) {
    await app.electron.evaluate(({ nativeTheme }, theme) => (nativeTheme.themeSource = theme), theme);
    await expect.poll(background).toBe(colour);
  }
});

test('the window opens where it was closed, unless that is out of sight', async ({ folder }) => {
  async function boundsAtLaunch(moveTo?: object) {
    const app = await launchApp({ userData: folder });
    const window = await app.electron.browserWindow(app.page);
    const bounds = await window.evaluate((window) => window.getBounds());
    if (moveTo) {
      await window.evaluate((window, bounds) => window.setBounds(bounds), moveTo);
      await expect.poll(() => window.evaluate((window) => window.getBounds())).toEqual(moveTo);
    }
    await app.close();
    return bounds;
  }
  const moved = { x: 40, y: 50, width: 1100, height: 780 };
  const first = await boundsAtLaunch(moved);
  expect(await boundsAtLaunch()).toEqual(moved);
  write(folder, 'window.json', JSON.stringify({ bounds: { ...moved, x: 90_000 }, maximized: false }));
  expect(await boundsAtLaunch()).toEqual(first);
});

test('a folder of boards is known when dropped, and can be chosen in a dialog', async ({
  app,
  page,
  folder,
}) => {
  for (const name of ['may.csv', 'june.csv']) writeFileSync(join(folder, name), 'model,score\nAlpha,60\n');
  await page.evaluate(() => {
    window.dropped = new Promise((resolve) => {
      const take = (event) => resolve(window.carryover.pickDropped([...event.dataTransfer.files]));
      addEventListener('drop', take, { capture: true });
    });
  });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.drop(folder);
  expect(await page.evaluate(() => window.dropped)).toMatchObject([{ kind: 'board-folder' }]);

  const ticket = await choose(app, 'board-folder', folder);
  const { value } = await page.evaluate((ticket) => window.carryover.readBoards('folder', ticket), ticket);
  expect(value.boards).toHaveLength(2);
});
