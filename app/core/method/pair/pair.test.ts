import { describe, expect, it } from 'vitest';
import { readOne } from '../../../../testing/boards';
import { rowOf } from '../../../../testing/judge';
import { LIMITS } from '../../base';
import { allPairs } from './all-pairs';
import { repositoryOf } from './repository';
import { correctionOf, testPair } from './test';

const near = (value) => expect.closeTo(value, 9);
const ratesOf = (text) => [...text].map((mark) => (mark === '-' ? null : Number(mark)));

/** Rows A, B, C…, each a string of 1, 0 and - (not run), or fractional rates over five attempts. */
function boardOf(results, taskIds = Array.from(results[0], (_, task) => `task ${task}`)) {
  const perTask = (result) =>
    typeof result === 'string'
      ? { rates: ratesOf(result), attempts: null, costs: null }
      : result && { rates: result, attempts: result.map(() => 5), costs: null };
  return { taskIds, rows: results.map((result, index) => rowOf({ perTask: perTask(result) }, index)) };
}
const test = (board, a = 'A', b = 'B') => testPair(board, board.rows, a, b);

function seeded(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

describe('a task’s repository', () => {
  const commit = '0123456789'.repeat(4);
  it.each([
    ['alder__birch-12', 'alder/birch'],
    ['alder-dev__birch-2.js-120', 'alder-dev/birch-2.js'],
    [`instance_Alder__birch-web-${commit}`, 'Alder/birch-web'],
    [`instance_Alder__birch-${commit}-vnan`, 'Alder/birch'],
    [`instance_Alder__birch-${commit}-v${commit}`, 'Alder/birch'],
    ['test:alder__birch-12', 'alder/birch'],
    ['python/alder', null],
    ['alder-12', null],
    ['alder__birch', null],
  ])('%s', (id, name) => expect(repositoryOf(id)).toBe(name));
});

describe('one pair', () => {
  it('counts the tasks that both ran', () => {
    const board = boardOf(['11111100001-', '1100001000-1']);
    expect(test(board)).toMatchObject({
      tasks: 10,
      outcomes: { both: 2, won: 4, lost: 1, neither: 3 },
      margin: 30,
      p: near((2 * 6) / 32),
      separated: false,
      boardPairs: 1,
      repositories: [],
      nextRepository: null,
    });
    const { low, high } = test(board).interval;
    expect(test(board, 'B', 'A')).toMatchObject({ margin: -30, interval: { low: -high, high: -low } });
  });

  it('is null without results by task, a shared task or the row', () => {
    const board = boardOf(['11--', '--10', null]);
    expect(['B', 'C', 'Z'].map((other) => test(board, 'A', other))).toEqual([null, null, null]);
    expect(allPairs(board.rows)).toEqual([]);
  });

  it('uses the t test for repeated attempts, padded by the smaller number of them', () => {
    // 0.4 and ±1/√K on 2 degrees of freedom: p = 1 − t/√(2 + t²), with t² = 0.16/(0.16 + 3/K).
    const pWith = (attempts) => 1 - Math.sqrt(0.16 / (0.48 + 6 / attempts));
    expect(test(boardOf([[0.6], [0.2]]))).toMatchObject({
      outcomes: null,
      margin: near(40),
      p: near(pWith(5)),
    });
    expect(test(boardOf([[0.4], '0']))).toMatchObject({ outcomes: null, p: near(pWith(1)) });
  });

  it('breaks the margin down by repository, largest first, only if every task has one', () => {
    const ids = ['a__x-1', 'b__y-1', 'b__y-2', 'b__y-3', 'b__y-4'];
    expect(test(boardOf(['01110', '10010'], ids)).repositories).toMatchObject([
      { name: 'b/y', tasks: 4, margin: 50 },
      { name: 'a/x', tasks: 1, margin: -100 },
    ]);
    expect(test(boardOf(['01110', '10010'], ids.with(0, 'other'))).repositories).toEqual([]);
  });
});

describe('the correction', () => {
  it('counts the board’s pairs, not the candidates’', () => {
    // Six wins to none gives p = 1/32: enough alone, and not as one of three pairs.
    expect(test(boardOf(['111111', '000000'])).separated).toBe(true);
    const board = boardOf(['111111', '000000', '111000']);
    expect(testPair(board, board.rows.slice(0, 2), 'A', 'B')).toMatchObject({
      separated: false,
      boardPairs: 3,
    });
  });

  it('is worked out from the board’s rows', async () => {
    const lines = [...'12345678'].flatMap((task) => [`Alder,t${task},1`, `Birch,t${task},0`]);
    const board = await readOne(['model,task_id,passed', ...lines].join('\n'));
    expect(correctionOf(board)).toEqual({ pairs: 1, cutoff: near(2 / 256) });
  });

  it('is Bonferroni’s where there are too many rows to try every pair', () => {
    // 500,500 pairs put the cutoff at 1e-7, between 2/2^25 and 2/2^24.
    const rest = Array(LIMITS.pairCandidates - 1).fill(`${'0'.repeat(24)}1`);
    const board = boardOf(['1'.repeat(25), '0'.repeat(25), ...rest]);
    expect(allPairs(board.rows)).toBeNull();
    expect(test(board)).toMatchObject({ separated: true, boardPairs: 500_500 });
    expect(test(board, 'A', 'C').separated).toBe(false);
  });
});

describe.each([1, 31, 32, 33, 64, 257])('every pair of seeded rows on %i tasks', (tasks) => {
  const random = seeded(tasks);
  const mark = (skill) => (random() < 0.15 ? '-' : Number(random() < skill));
  const whole = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: tasks }, () => mark(row / 11)).join(''),
  );
  const repeated = [3, 6].map((top) => Array.from({ length: tasks }, () => Math.floor(random() * top) / 5));

  it('counts as a plain loop does', () => {
    const expected = whole.flatMap((a, first) =>
      whole.slice(first + 1).flatMap((b) => {
        const shared = [...a].map((own, task) => own + b[task]).filter((both) => !both.includes('-'));
        const count = (both) => shared.filter((other) => other === both).length;
        return shared.length > 0 ? [{ won: count('10'), lost: count('01') }] : [];
      }),
    );
    expect(expected.length).toBeGreaterThan(20);
    expect(allPairs(boardOf(whole).rows)).toMatchObject(expected);
  });

  it('agrees with the test of one pair, either way round', () => {
    const board = boardOf([...whole, ...repeated]);
    const pairs = allPairs(board.rows);
    for (const { a, b, p, holm } of pairs)
      for (const result of [test(board, a, b), test(board, b, a)])
        expect(result).toMatchObject({ p, separated: holm <= 0.05, boardPairs: pairs.length });
  });
});
