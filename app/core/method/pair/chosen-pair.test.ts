import { describe, expect, it } from 'vitest';
import { readOne } from '../../../../testing/boards';
import { realBoard } from '../../../../testing/judge';
import { savedOf } from '../../../../testing/reports';
import { hasSharedData } from '../../../../testing/shared-data';
import { pairSection } from '../../../report/brief/pair-section';
import { withBoard } from '../../../report/edits/boards';
import { newReport } from '../../../report/model/report';
import { reportBoardOf } from '../../model/board-entry';
import { entriesOf } from '../../model/inputs';
import { pairsOn, separatedInShortlist } from './pair';

const SOURCE = { name: 'runs.csv', sha256: '', importedAt: '2026-01-01T00:00:00Z' };
const reportOf = (...boards) =>
  boards.reduce((report, board) => withBoard(report, board, SOURCE), newReport('2026-01-01'));

/** Each row passes the first so many of 100 tasks. */
const byTask = (passes) =>
  readOne(
    [
      'model,task,outcome',
      ...Object.entries(passes).flatMap(([name, count]) =>
        Array.from({ length: 100 }, (_, at) => `${name},t${at},${at < count ? 'pass' : 'fail'}`),
      ),
    ].join('\n'),
  );
const THREE = { Alder: 70, Birch: 68, Cedar: 55 };
const titleOf = (report) => pairSection(savedOf(report)).title;

describe('the pair in the brief', () => {
  it('is the leader against the row in use, or else the runner-up, where there are per-task results', async () => {
    const [scores, tasks] = [await readOne('model,score,tasks\nElm,70,500\nFir,40,500'), await byTask(THREE)];
    expect(pairSection(savedOf(reportOf(scores)))).toBe(false);
    const report = reportOf(scores, tasks);
    expect(titleOf(report)).toMatch(/^Alder ties with Birch/);
    const boards = [report.boards[0], reportBoardOf({ ...entriesOf(report)[1], current: tasks.rows[2].key })];
    expect(titleOf({ ...report, boards })).toMatch(/^Alder ties with Cedar/);
  });

  it('is the chosen one, and says so when that is gone', async () => {
    const board = await byTask(THREE);
    const [, birch, cedar] = board.rows.map(({ key }) => key);
    const choosing = (b) => ({ ...reportOf(board), pair: { board: 'board-1', a: cedar, b } });
    expect(titleOf(choosing(birch))).toMatch(/^Cedar ties with Birch/);
    expect(JSON.stringify(pairSection(savedOf(choosing('gone'))))).toContain(
      'no longer among the candidates',
    );
    expect(pairSection(savedOf({ ...reportOf(board), pair: 'none' }))).toBe(false);
  });

  it('shows its test as saved', async () => {
    const saved = savedOf(reportOf(await byTask(THREE)));
    saved.results.pair.test.outcomes.won = 9;
    expect(JSON.stringify(pairSection(saved))).toContain('9 tasks to 0');
  });
});

it('finds two shortlisted rows that the test separates, and only those', async () => {
  const split = async (passes) => {
    const { report, results } = savedOf(reportOf(await byTask(passes)));
    return separatedInShortlist(entriesOf(report)[0], results.boards[0]);
  };
  expect(await split(THREE)).toMatchObject({ a: { name: 'Alder' }, b: { name: 'Cedar' } });
  expect(await split({ Alder: 70, Birch: 68, Cedar: 10 })).toBeNull();
});

it('has no second look at first-try scores', async () => {
  const board = await byTask(THREE);
  const rows = board.rows.map((row) => ({
    ...row,
    attempts: '2',
    firstTry: { score: row.score / 2, passes: null },
  }));
  const start = reportOf({ ...board, rows });
  const { report, results } = savedOf({
    ...start,
    profile: { ...start.profile, intent: { ...start.profile.intent, attempts: 1 } },
  });
  const [a, b] = results.boards[0].rows;
  expect(pairsOn(entriesOf(report)[0], results.boards[0])(a, b)).toMatchObject({
    test: null,
    lacks: [{ why: 'first-try' }, { why: 'first-try' }],
  });
});

it.skipIf(!hasSharedData)('tells details that were set aside from those never published', async () => {
  const { report, results } = savedOf(
    reportOf(await realBoard('boards/swe-bench/leaderboards.json', 'swe-bench-bash-only')),
  );
  const [board] = results.boards;
  const pairOf = pairsOn(entriesOf(report)[0], board);
  const lacks = board.rows.slice(1).flatMap((row) => pairOf(board.rows[0], row).lacks);
  // 24 of the 31 rows have usable results.
  expect(lacks).toHaveLength(7);
  expect(new Set(lacks.map(({ why }) => why))).toEqual(new Set(['set-aside', 'unpublished']));
});
