// Sources other than a file, through both doors.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliPath } from '../scripts/lib/paths.mjs';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, launchApp, test as base } from './app';
import { startProxy, startPublisher, TABLE } from './servers';
import { button, goTo, type } from './window';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startPublisher();
    await use(server);
    server.close();
  },
  proxy: async ({ server }, use) => {
    const proxy = await startProxy(server.host);
    await use(proxy);
    proxy.close();
  },
});

/** Not spawnSync, which would stop this process's servers from answering. */
function cli(args, { input = '', env = {} } = {}) {
  const own = Object.entries(process.env).filter(([name]) => !/_proxy$|FORCE_COLOR/i.test(name));
  const options = { env: { ...Object.fromEntries(own), ...env }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(process.execPath, [cliPath, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

async function boardsOf(args, options) {
  const { status, stdout, stderr } = await cli(['boards', ...args, '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout).boards;
}

const get = (page, address, options) =>
  page.evaluate(
    async ([address, options]) => {
      const got = await window.carryover.download('get', address);
      return got.status === 'done' ? window.carryover.readBoards('read', got.value.ticket, options) : got;
    },
    [address, options],
  );

const scores = ({ rows }) => rows.map(({ name, score }) => `${name} ${score}`);
const SCORES = ['Alpha 60', 'Beta 40'];

const WHOLE = ['board.csv', 'moved', 'closing', 'packed/gzip', 'packed/br', 'packed/deflate'];

const FAULTS = {
  'status/404': 'no file at this address (404)',
  'status/429': 'Try again in 90 seconds',
  'status/401': 'sign in (401)',
  'status/403': 'sign in (403)',
  'status/503': 'fault of its own (503)',
  reset: 'that you are online',
  loop: 'redirects too many times',
  empty: 'empty file',
  cut: 'cut off',
  'cut-chunks': 'cut off',
  'cut-closing': 'cut off',
  'cut-closing-length': 'cut off',
  'cut-packed/gzip': 'cut off',
  'cut-packed/br': 'cut off',
  'cut-packed/deflate': 'cut off',
  huge: 'It is 300 MB',
  'error.json': 'sent a web page',
  login: 'sign-in page',
};

test('the window downloads, keeps no cookie, and records no credentials', async ({ app, page, server }) => {
  for (const path of WHOLE)
    expect(scores((await get(page, `${server.url}/${path}`)).value.boards[0])).toEqual(SCORES);

  const { value } = await get(page, `http://me:pw@${server.host}/board.csv?v=2&token=abc`, { tasks: 100 });
  const address = `${server.url}/board.csv?v=2`;
  expect(value.source).toMatchObject({ name: address, address, choices: { tasks: 100 } });
  expect(server.requests.at(-1).url).toBe('/board.csv?v=2&token=abc');
  expect(server.requests.at(-1).headers.authorization).toBe('Basic bWU6cHc=');
  expect(server.requests.filter(({ headers }) => headers.cookie)).toEqual([]);

  const own = app.electron.evaluate(({ session }, url) => session.defaultSession.fetch(url), address);
  await expect(own).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
});

test('both doors post to a paged feed, and join its pages', async ({ page, server }) => {
  const address = `${server.url}/functions/v1/leaderboard-read?package=terminal-bench/terminal-bench&name=4-1-0`;
  const { value } = await get(page, address);
  expect(value).toMatchObject({ source: { address }, boards: [{ benchmark: 'terminal-bench-4.1' }] });
  expect(scores(value.boards[0])).toEqual(SCORES);
  expect(scores((await boardsOf([address]))[0])).toEqual(SCORES);
  expect(server.requests.map(({ method }) => method)).toEqual(Array(4).fill('POST'));
});

test('the window says why a download failed', async ({ page, server }) => {
  for (const [path, words] of Object.entries(FAULTS))
    expect.soft((await get(page, `${server.url}/${path}`)).message, path).toContain(words);
  expect((await get(page, 'board.csv')).message).toContain('not a web address');
});

test('the terminal reads a whole reply, however it is packed', async ({ server }) => {
  for (const path of WHOLE) expect(scores((await boardsOf([`${server.url}/${path}`]))[0])).toEqual(SCORES);
});

test('the terminal says why a download failed', async ({ server }) => {
  for (const [path, words] of Object.entries(FAULTS)) {
    const outcome = await cli(['boards', `${server.url}/${path}`]);
    expect.soft(outcome, path).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  }
});

test('a failed download of a board or of prices is explained on screen, and changes nothing', async ({
  app,
  page,
  server,
}) => {
  const gone = await startPublisher();
  gone.close();
  await app.drop('fixtures/prices/runs.yml');
  await expect(page.getByRole('navigation')).toContainText('runs');
  const boards = await page.getByRole('navigation').getByRole('button').count();
  // The wait for a silent server is cut to three seconds, and the publishers of prices are replaced by `target`.
  const publisher = await app.electron.evaluateHandle(({ net }) => {
    const [wait, request, publisher] = [setTimeout, net.request, { target: '' }];
    globalThis.setTimeout = (run, ms, ...rest) => wait(run, ms === 30_000 ? 3000 : ms, ...rest);
    net.request = (options) => request({ ...options, url: publisher.target });
    return publisher;
  });
  const faults = [
    [gone.url, 'could not be reached'],
    ...['status/403', 'status/503', 'cut', 'cut-closing', 'cut-packed/gzip'].map((path) => [
      `${server.url}/${path}`,
      FAULTS[path],
    ]),
    ...['silent', 'stall'].map((path) => [`${server.url}/${path}`, 'sent nothing for 30 seconds']),
  ];
  const tryEach = async (start) => {
    for (const [address, words] of faults) {
      await publisher.evaluate((held, target) => void (held.target = target), address);
      await start(address);
      await expect(page.getByRole('alert'), address).toContainText(words);
      await button(page, 'Dismiss').click();
    }
  };

  await app.clickMenu('add-board');
  await tryEach((address) => type(page.getByLabel('Address'), address));
  await goTo(page, 'Cost');
  const prices = page.getByRole('region', { name: 'Prices', exact: true });
  await tryEach(() => button(prices, /LiteLLM/).click());
  await expect(prices).toContainText('Costs are as published');
  await expect(page.getByRole('navigation').getByRole('button')).toHaveCount(boards);
});

test('cancelling in the middle of a download closes the connection', async ({ page, server }) => {
  const outcome = await page.evaluate((address) => {
    window.carryover.on(
      'progress',
      ({ job, share }) => job === 'slow' && share > 0 && window.carryover.cancel(job),
    );
    return window.carryover.download('slow', address);
  }, `${server.url}/stall`);
  expect(outcome).toEqual({ status: 'cancelled' });
  await expect.poll(() => server.closed).toEqual(['/stall']);
  expect((await get(page, `${server.url}/board.csv`)).status).toBe('done');
});

test('the window uses the proxy, and leaves no download or paste behind', async ({
  server,
  proxy,
  folder,
}) => {
  const app = await launchApp({
    args: [`--proxy-server=${proxy.host}`, '--proxy-bypass-list=<-loopback>'],
    env: { TMPDIR: folder, TEMP: folder, TMP: folder },
  });
  const kept = () => readdirSync(folder).filter((name) => name.startsWith('carryover-boards-'));
  try {
    expect((await get(app.page, `${server.url}/board.csv`)).status).toBe('done');
    expect(proxy.passed).toEqual([`${server.url}/board.csv`]);
    const { value } = await app.page.evaluate(async (text) => {
      const { ticket } = await window.carryover.pickPasted('<p>No table here</p>', text);
      return window.carryover.readBoards('read', ticket);
    }, TABLE);
    expect(scores(value.boards[0])).toEqual(SCORES);
    expect(value.source).toEqual({
      name: 'Pasted table',
      kind: 'text',
      layout: expect.any(String),
      sha256: expect.any(String),
      importedAt: expect.any(String),
    });
    expect(kept()).toHaveLength(1);
  } finally {
    await app.close();
  }
  expect(kept()).toEqual([]);
});

test('the terminal honours HTTP_PROXY and NO_PROXY', async ({ server, proxy }) => {
  const env = { HTTP_PROXY: `http://${proxy.host}` };
  await boardsOf([`${server.url}/board.csv`], { env: { ...env, NO_PROXY: '127.0.0.1' } });
  expect(proxy.passed).toEqual([]);
  const { stdout, stderr } = await cli(['boards', `${server.url}/board.csv`], { env });
  expect(stdout).toContain('Alpha');
  expect(stderr).not.toContain('Warning');
  expect(proxy.passed).toHaveLength(1);
});

test('a saved report records the address and the choices', async ({ server, folder }) => {
  const out = join(folder, 'choice.carryover');
  await cli([
    'analyze',
    '--board',
    `http://me:hunter2@${server.host}/moved`,
    '--unit',
    'percent',
    '--out',
    out,
  ]);
  const saved = readFileSync(out, 'utf8');
  expect(saved).not.toContain('hunter2');
  expect(JSON.parse(saved).report.boards[0].snapshots[0].source).toMatchObject({
    address: `${server.url}/moved`,
    choices: { unit: 'percent' },
  });
});

test('standard input and a folder are sources', async ({ folder }) => {
  expect(scores((await boardsOf(['-'], { input: TABLE }))[0])).toEqual(SCORES);
  expect((await cli(['boards', '-'], { input: TABLE })).stdout).toContain('score="score"');
  mkdirSync(join(folder, 'june'));
  for (const name of ['may.csv', 'june/june.csv']) writeFileSync(join(folder, name), TABLE);
  expect((await boardsOf([folder])).map(scores)).toEqual([SCORES, SCORES]);
});

test('an ambiguity leads to the flag that settles it', async () => {
  for (const [input, flags, row] of [
    ['model;score\nAlpha;1,507\nBeta;1,402\n', ['--decimal', ','], { score: 1.507 }],
    ['model,score %\nAlpha,0.6\nBeta,0.4\n', ['--unit', 'percent'], { score: 0.6 }],
    ['model,left,right\nAlpha,1,60\nBeta,2,40\n', ['--column', 'score=right'], { score: 60 }],
  ]) {
    expect.soft(await cli(['boards', '-'], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(flags[0]),
    });
    expect.soft((await boardsOf(['-', ...flags], { input }))[0].rows[0]).toMatchObject(row);
  }
  const dated = { input: 'model,score,date\nAlpha,60,03/04/2025\n' };
  expect(await cli(['boards', '-'], dated)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('day order'),
  });
  expect((await boardsOf(['-', '--day-order', 'day-first'], dated))[0].rows[0].date).toBe('2025-04-03');
  expect(scores((await boardsOf(['-', '--lower-is-better'], { input: TABLE }))[0])[0]).toBe('Beta 40');
  for (const flags of [
    ['--column', 'scor=score'],
    ['--from', 'May'],
  ])
    expect((await cli(['boards', '-', ...flags], { input: TABLE })).status).toBe(2);
});

test.describe('the real files', () => {
  test.skip(!hasSharedData);

  test('arrive whole through both doors', async ({ page, server }) => {
    const [verified] = await boardsOf([`${server.url}/real/swe-bench/leaderboards.json#verified`]);
    expect(verified.rows).toHaveLength(162);
    const { value } = await get(page, `${server.url}/real/arena-hf-parquet/arena-agent-latest.parquet`);
    expect(value.boards[0].rows).toHaveLength(47);
  });

  test('a folder of runs gives two boards', async () => {
    const boards = await boardsOf([sharedPath('boards/swe-bench-pro')]);
    expect(boards.map(({ rows }) => rows.length).sort()).toEqual([4, 5]);
  });

  test('a file that could be either of two benchmarks is not analysed until one is named', async () => {
    const input = readFileSync(sharedPath('boards/bigcodebench/results-hard.json'));
    const asked = expect.stringMatching(/--benchmark with .*bigcodebench-hard/);
    expect(await cli(['analyze', '--board', '-'], { input })).toMatchObject({ status: 2, stderr: asked });
    expect(await cli(['boards', '-'], { input })).toMatchObject({ status: 0, stderr: asked });
    expect(
      (await cli(['analyze', '--board=-#instruct', '--benchmark', 'bigcodebench-hard'], { input })).status,
    ).toBe(0);
  });
});
