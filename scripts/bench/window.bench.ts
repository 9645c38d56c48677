// Does the window stay alive while a board is read or a repository is scanned, and with a long board?
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type App, launchApp } from '../../e2e/app';
import { hasSharedData, sharedPath } from '../../testing/shared-data';
import { longBoard } from './long-board';
import { type Figure, median, ratio } from './measure';
import { root } from '../lib/paths.mjs';

/** Done in the page or in main, the whole job would be one pause. */
const LIMIT = 0.5;
const ROWS = 10_000;

/** Runs inside the process that it watches; the function that it gives stops it and tells the longest pause. */
function watchPauses() {
  let last = performance.now();
  let longest = 0;
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  let isStopped = false;
  // The timer clears itself, since a debugger's call can interrupt Node in the middle of changing its list of timers.
  const timer = setInterval(() => (isStopped ? clearInterval(timer) : tick()), 4);
  return () => {
    isStopped = true;
    tick();
    return longest;
  };
}

/** Input passes through main on its way to the page, so a pause in either is a freeze. */
async function longestPause(app: App, kind: 'board' | 'repository', path: string) {
  await app.answerOpen(path);
  const watches = [
    await app.page.evaluateHandle(watchPauses),
    await app.electron.evaluateHandle(watchPauses),
  ];
  const job = await app.page.evaluate(async (kind) => {
    const start = performance.now();
    const [{ ticket }] = await window.carryover.pick(kind);
    const outcome = await window.carryover[kind === 'board' ? 'readBoards' : 'scanRepository'](
      'bench',
      ticket,
    );
    if (outcome.status !== 'done') throw new Error(JSON.stringify(outcome));
    return performance.now() - start;
  }, kind);
  const pauses = await Promise.all(watches.map((watch) => watch.evaluate((stop) => stop())));
  return { pause: Math.max(...pauses), job };
}

export default async function measureWindow(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'carryover-'));
  const table = join(folder, 'table.csv');
  const rows = Array.from({ length: ROWS }, (_, row) => `Model ${row},${(row % 500) / 5},500`);
  writeFileSync(table, ['model,score,tasks', ...rows].join('\n'));

  const cases: [string, 'board' | 'repository', string][] = [
    [`importing ${ROWS.toLocaleString('en-US')} rows`, 'board', table],
    ['scanning a repository', 'repository', process.env.CARRYOVER_BENCH_REPO ?? root],
  ];
  if (hasSharedData)
    cases.unshift(['importing SWE-bench', 'board', sharedPath('boards/swe-bench/leaderboards.json')]);

  const app = await launchApp();
  try {
    const figures: Figure[] = [];
    for (const [name, kind, path] of cases) {
      const runs = [];
      while (runs.length < 5) runs.push(await longestPause(app, kind, path));
      const [pause, job] = [median(runs.map((run) => run.pause)), median(runs.map((run) => run.job))];
      figures.push(ratio(`The longest pause while ${name}, against the whole job`, [pause, job], LIMIT));
    }
    return hasSharedData ? [...figures, ...(await longBoard(app))] : figures;
  } finally {
    await app.close();
    rmSync(folder, { recursive: true });
  }
}
