import { expect, test } from 'vitest';
import { judge } from '../../../testing/judge';
import { attemptsOf, judged, lockedPlan, times } from '../../../testing/trials';
import { indexModels, NO_LINEUP } from '../../core/names';
import { compareWithBoards } from './compare-with-boards';

const index = indexModels(['Old', 'New'], [], { merges: [], splits: [] });
const wins = (count, tasks) => [...times(count, 'P'), ...times(tasks - count, 'F')];

/** Old scores 50 on the board, where a band reaches about four points each way. */
function orderOf(score, old, fresh, tasks = 20) {
  const trial = judged([...attemptsOf('Old', wins(old, tasks)), ...attemptsOf('New', wins(fresh, tasks))]);
  const board = judge([
    { name: 'Old', score: 50 },
    { name: 'New', score },
  ]);
  return compareWithBoards(trial, [board], index).orders.map(({ finding }) => finding);
}

test.each([
  [70, 0, 20, 'held', {}],
  [70, 20, 0, 'reversed', {}],
  [70, 10, 11, 'notConfirmed', { leaning: 'same' }],
  [30, 10, 11, 'notConfirmed', { leaning: 'opposite' }],
  [70, 10, 10, 'notConfirmed', { leaning: 'level' }],
  [51, 10, 11, 'tiedInBoth', {}],
  [51, 20, 0, 'separatedInRuns', { stands: 'behind' }],
])('a board’s %d against 50, and %d passes to %d, is %s', (score, old, fresh, reason, figures) => {
  expect(orderOf(score, old, fresh)).toEqual([{ reason, figures }]);
});

test('a sweep of too few tasks confirms no order', () => {
  expect(orderOf(70, 0, 9, 9)).toMatchObject([{ reason: 'notConfirmed' }]);
});

test('runs that show a lead confirm the order, though the required margin is in doubt', () => {
  const fresh = [...times(12, 'P'), ...times(26, 'F'), ...times(2, '?')];
  const attempts = [...attemptsOf('Old', wins(0, 40)), ...attemptsOf('New', fresh)];
  // Twelve wins in 38 give a low end of about 13.5, and twelve in 40 about 12.8.
  const trial = judged(attempts, lockedPlan(40, { margin: 13.1 }));
  expect(trial.contests[0].finding.reason).toBe('restsOnUndetermined');
  const board = judge([
    { name: 'Old', score: 50 },
    { name: 'New', score: 70 },
  ]);
  expect(compareWithBoards(trial, [board], index).orders[0].finding.reason).toBe('held');
});

test.each([
  ['Old (medium)', ['Old (high)', 'Old (medium)']],
  ['Old (low)', ['Old (high)']],
])('each candidate has the row at its own effort, and no row is listed twice: %s', (name, listed) => {
  const trial = judged([...attemptsOf('Old (high)', wins(9, 20)), ...attemptsOf(name, wins(8, 20))]);
  const board = judge(
    ['max', 'high', 'medium'].map((effort, at) => ({ name: `Old (${effort})`, score: 70 - 10 * at })),
  );
  const { boards } = compareWithBoards(trial, [board], indexModels(['Old'], [], NO_LINEUP));
  expect(boards[0].rows.map((row) => row.name)).toEqual(listed);
});
