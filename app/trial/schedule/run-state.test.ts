import { expect, test } from 'vitest';
import { faultLine, gradedTry, startLine, workLine } from '../../../testing/journal';
import { runningPlan } from '../../../testing/trials';
import { RunState } from './run-state';

const { plan } = runningPlan(['shop', 'shop', 'shop']);
const at = (candidate, task) => ({ candidate, task: `t${task}`, number: 1 });
const bookOf = (...lines) => new RunState(plan, lines.flat());

test('the status gives each attempt’s state, all that was spent, and what the rest should cost', () => {
  const status = bookOf(
    gradedTry(at('Old', 0), 1, { cost: 2 }),
    gradedTry(at('New', 0), 2, { cost: 5 }, { disqualified: 'It deleted a test' }),
    startLine(at('Old', 1), 3),
    workLine(at('Old', 1), 3, { end: 'fault', cause: 'Rate limit', cost: 0.5 }),
    startLine(at('New', 1), 4),
    workLine(at('New', 1), 4, { cost: 7 }),
    startLine(at('Old', 2), 5),
  ).status('paused');
  expect(status.attempts.map(({ state }) => state).join()).toBe('pass,fail,fault,waiting,waiting,waiting');
  expect(status.attempts[1].cause).toBe('Disqualified: It deleted a test');
  // Old has two left at $2, and New one at $6: its other is paid for.
  expect(status).toMatchObject({ spent: 14.5, uncosted: 1, costLeft: 10, lastFault: 'Rate limit' });
});

test('a cost that is unknown is not 0', () => {
  const status = bookOf(gradedTry(at('Old', 0), 1), gradedTry(at('New', 0), 2)).status(null);
  expect(status).toMatchObject({ uncosted: 2, costLeft: null, unpriced: ['Old', 'New'] });
});

test('a patch waits for its grade through a fault', () => {
  const work = workLine(at('Old', 0), 1);
  const state = bookOf(startLine(at('Old', 0), 1), work, faultLine(at('Old', 0), 2));
  expect([state.ungraded(at('Old', 0)), state.isSettled(at('Old', 0)), state.tries]).toEqual([
    work,
    false,
    2,
  ]);
});

test('a first try is taken to cost as much as the dearest so far', () => {
  expect(bookOf(gradedTry(at('Old', 0), 1, { cost: 4 })).likelyCost(at('New', 0))).toBe(4);
});

test('a cost counts once, whether or not its work was ever saved', () => {
  const lines = [startLine(at('Old', 0), 1), { ...startLine(at('Old', 0), 1), kind: 'spend', cost: 3 }];
  for (const state of [bookOf(lines), bookOf(lines, workLine(at('Old', 0), 1, { cost: 3 }))])
    expect(state.status(null)).toMatchObject({ spent: 3, uncosted: 0 });
});
