import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, launchApp, runCli, test } from './app';
import { startProxy } from './servers';

/** The terminal with a data folder of its own. */
const inHome = (folder, ...args) =>
  runCli(args, { env: { HOME: folder, XDG_CONFIG_HOME: folder, APPDATA: folder } });

test('the terminal lists the library, and judges its boards by default', ({ folder }) => {
  const { boards } = JSON.parse(inHome(folder, 'library', '--json').stdout);
  expect(boards).toContainEqual(
    expect.objectContaining({
      benchmark: 'terminal-bench-4.1',
      date: '2026-11-19',
      rows: 65,
      secondHand: true,
    }),
  );
  const { stdout } = inHome(folder, 'analyze', '--model', 'Claude Opus 5', '--model', 'GPT-5.6 Sol');
  expect(
    stdout.replace(/\s+/g, ' ').match(/Source: [^.]*in Carryover’s library/g).length,
  ).toBeGreaterThanOrEqual(3);
});

test('the library’s notes are counted, and given with --all', ({ folder }) => {
  const notes = (...flags) =>
    inHome(folder, 'analyze', '--model', 'Claude Opus 5', '--model', 'Kimi K3', ...flags).stderr;
  const given = notes('--all').match(/^Note on /gm);
  expect(notes()).toContain(`have ${given.length} notes on their data`);
  expect(notes()).not.toContain('Note on ');
});

test('--earlier says what changed on DeepSWE between July and August', ({ folder }) => {
  test.skip(!hasSharedData, 'The publisher’s files are not here.');
  const on = (day) => sharedPath(`current/deepswe/${day}/leaderboard-live.json`);
  const run = inHome(folder, 'analyze', '--board', on('2026-08-20'), '--earlier', on('2026-07-02'), '--json');
  const [{ changes }] = JSON.parse(run.stdout).boards;
  expect([changes.added.length, changes.removed.length]).toEqual([37, 1]);
});

test('the window is given the library, and told of a damaged update', async ({ app, page }) => {
  mkdirSync(join(app.userData, 'library'));
  writeFileSync(join(app.userData, 'library', 'deepswe.json'), '{');
  const entries = await page.evaluate(() => window.carryover.library());
  expect(entries.filter(({ notice }) => notice).map(({ id }) => id)).toEqual(['deepswe']);
  const [{ latest }] = await page.evaluate(() => window.carryover.libraryBoards(['deepswe']));
  expect(latest.board.rows).toHaveLength(70);
});

test('in the window, boards that cannot be downloaded say why, and an update can be cancelled', async () => {
  // This proxy refuses every publisher, so nothing leaves the machine.
  const proxy = await startProxy('127.0.0.1:1');
  const app = await launchApp({ args: [`--proxy-server=${proxy.host}`] });
  const { value } = await app.page.evaluate(() => window.carryover.updateLibrary('all'));
  expect(value).toContainEqual(
    expect.objectContaining({ id: 'deepswe', status: 'failed', why: expect.stringContaining('datacurve') }),
  );
  const cancelled = await app.page.evaluate(() => {
    window.carryover.on('progress', ({ job }) => window.carryover.cancel(job));
    return window.carryover.updateLibrary('stopped');
  });
  expect(cancelled).toEqual({ status: 'cancelled' });
  await app.close();
  proxy.close();
});
