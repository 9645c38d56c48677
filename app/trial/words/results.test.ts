import { expect, test } from 'vitest';
import { attemptsOf, judged, lockedPlan, times } from '../../../testing/trials';
import { proposalWords, reachWords } from './plan';
import { causeWords, wordTrial } from './results';

const sweep = (extra?) => [
  ...attemptsOf('Old', times(20, 'F'), extra),
  ...attemptsOf('New', times(20, 'P'), extra),
];
const worded = (attempts, trial = {}) => wordTrial(judged(attempts, trial));

test('a margin below zero does not call a lead a loss', () => {
  const { headline, contests } = worded(sweep(), lockedPlan(20, { margin: -3 }));
  expect(headline).toBe('Supported: the runs show a margin better than −3 points for New against Old');
  expect(contests[0].text).toMatch(
    /^On 20 shared tasks, New is \+100\.0 points against Old, .* That shows a margin/,
  );
});

test.each([
  [times(5, '!'), 'None of its 5 attempts was graded.'],
  [['P', '?'], '1 of its 2 attempts (50%) was not graded, which is over the 20% allowed.'],
  // 20.08% would read as the 20% that it is over.
  [
    [...times(199, 'P'), ...times(50, '?')],
    '50 of its 249 attempts were not graded, which is over the 20% allowed.',
  ],
])('a candidate with no rate is told why, and so is its comparison: %#', (tasks, reason) => {
  const { candidates, contests } = worded([...attemptsOf('Old', ['P']), ...attemptsOf('New', tasks)]);
  expect(candidates.map((each) => each.reason)).toEqual([null, reason]);
  expect(contests[0].text).toBe(`New is not valid. ${reason}`);
});

test('a departure names its dates and tasks', () => {
  expect(worded(sweep({ at: '2026-03-09' }), lockedPlan(21)).departures).toEqual([
    '40 attempts are dated before the lock of 10 Mar 2026, the earliest on 9 Mar 2026.',
    'Old was not run on 1 held-out task: t20.',
    'New was not run on 1 held-out task: t20.',
  ]);
});

test('a disqualification is given as the cause', () => {
  expect(causeWords({ barredFor: 'deleted a test' })).toBe('Disqualified: deleted a test');
  expect(causeWords({ cause: 'Timed out', barredFor: null })).toBe('Timed out');
});

test('a trial’s reach says how many tasks the board’s gap would take', () => {
  const shortfall = { board: 'One', gap: 10, tasks: 230, over: false };
  expect(
    reachWords({ reason: 'confirms', figures: { tasks: 40, attempts: 1, points: 23.97, shortfall } }),
  ).toMatch(/^40 held-out tasks of 1 attempt .* about 24 points\..* 10\.0 points apart.* about 230 tasks\.$/);
});

test('a poor match names the kind that is most lacking first', () => {
  const missed = [{ language: 'Lua', bin: 0 }, ...times(2, { language: 'Go', bin: 1 })];
  expect(proposalWords({ reason: 'poorMatch', figures: { missed, heldOut: 10 } })).toMatch(
    /3 of the 10 held-out tasks.*Go changes of 11–50 lines and Lua changes of 1–10 lines/,
  );
});
