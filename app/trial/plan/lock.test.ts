import { expect, test } from 'vitest';
import { lockedPlan } from '../../../testing/trials';
import { gapsIn } from '../drafts/gaps';
import { lacksDetails, lockHolds } from './lock';

const details = {
  repository: 'shop',
  title: 'Fix',
  base: 'a',
  reference: 'b',
  language: 'Go',
  lines: 3,
  testFiles: [],
};
const task = { id: 't0', part: 'held-out' as const, details };
const { plan, lock } = lockedPlan(0, { tasks: [task] });

test.each<object>([
  { margin: 1 },
  { attempts: 2 },
  { baseline: 'Other' },
  { challengers: ['Other'] },
  { harness: 'other' },
  { grading: 'true' },
  { hypothesis: 'Other' },
  { tasks: [{ ...task, part: 'tuning' }] },
  { tasks: [{ ...task, details: { ...details, base: 'c' } }] },
])('a lock does not survive %j', (change) => {
  expect(lockHolds({ plan: { ...plan, ...change }, lock })).toBe(false);
});

test('a lock covers its time, and survives leaving the details out', () => {
  expect(lockHolds({ plan, lock: { ...lock, at: '2020-01-01T00:00:00Z' } })).toBe(false);
  expect(lockHolds({ plan: { ...plan, tasks: [{ ...task, details: null }] }, lock })).toBe(true);
});

test('a plan says what it lacks', () => {
  expect(gapsIn(plan)).toEqual([]);
  expect(gapsIn({ ...plan, challengers: ['old'], grading: '' }).map(({ reason }) => reason)).toEqual([
    'candidateTwice',
    'noGrading',
  ]);
});

test('a plan knows when a report has left its tasks’ details out', () => {
  const locked = lockedPlan({ tasks: [task] });
  const bare = { ...locked.plan, tasks: [{ ...task, details: null }] };
  expect([locked, { ...locked, plan: bare }, lockedPlan(bare)].map(lacksDetails)).toEqual([
    false,
    true,
    false,
  ]);
});
