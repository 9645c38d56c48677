import { expect, test } from 'vitest';
import { classify } from './classify';

const PASSED = { passed: true, timedOut: false };
const FAILED = { passed: false, timedOut: false };

test.each([
  [{ end: 'finished' }, PASSED, 'pass', undefined],
  [{ end: 'finished' }, FAILED, 'fail', 'Grading failed'],
  [{ end: 'finished' }, { passed: false, timedOut: true }, 'fail', 'Grading ran out of time'],
  [{ end: 'finished' }, null, 'fail', 'No change'],
  [{ end: 'timed-out' }, PASSED, 'fail', 'Out of time'],
  [{ end: 'died' }, PASSED, 'pass', undefined],
  [{ end: 'died' }, null, 'undetermined', 'The agent died'],
  [{ end: 'died', cause: 'Exit 137' }, FAILED, 'undetermined', 'Exit 137'],
  [{ end: 'finished', masked: true }, PASSED, 'pass', undefined],
  [{ end: 'finished', masked: true }, FAILED, 'undetermined', 'A secret was masked in its patch'],
] as const)('work %j, graded %j, is classed %s', (work, graded, outcome, cause) => {
  expect(classify(work, graded)).toEqual({ outcome, cause });
});

test('only a pass is disqualified', () => {
  const disqualified = 'It deleted a test';
  expect(classify({ end: 'finished' }, { ...PASSED, disqualified })).toEqual({
    outcome: 'pass',
    disqualified,
  });
  expect(classify({ end: 'finished' }, { ...FAILED, disqualified }).disqualified).toBeUndefined();
});
