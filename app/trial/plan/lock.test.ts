import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lockedPlan } from '../../../testing/trials';
import { gapsIn } from '../drafts/gaps';
import { lacksDetails, lockHolds, sealPlan } from './lock';
import { LockedPlan } from './plan';
import { forSharing } from './shared-trial';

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
  expect(lockHolds({ plan: { ...plan, grading: '', tasks: [{ ...task, details: null }] }, lock })).toBe(true);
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

const frozen = (name) => LockedPlan.parse(JSON.parse(readFileSync(`fixtures/frozen/${name}`, 'utf8')));
const first = frozen('plan-v1.json');
const third = frozen('plan-v2/plan.json');
const withKeptRuns = frozen('plan-v2/newcomer.json');

test('a new lock has the newest version and names its rule, whatever the plan holds', () => {
  for (const { plan } of [first, third])
    expect(sealPlan(plan, lock.at, null).lock).toMatchObject({ version: 4, rule: 'fixed' });
});

test('a lock of version 1 stands for the fixed rule and the limits of its day', () => {
  expect(first.lock).toMatchObject({ rule: 'fixed', limits: { mostUngraded: 0.2, fewestTrialTasks: 10 } });
});

test('a field that no file would keep is not locked', () => {
  expect(sealPlan({ ...plan, stray: 1 }, lock.at, null)).toEqual(sealPlan(plan, lock.at, null));
});

describe.each([
  ['of version 1', first],
  ['of version 3', third],
  ['with kept runs', withKeptRuns],
  ['that is new', sealPlan(third.plan, lock.at, null)],
])('a lock %s', (_, locked) => {
  test('holds, in a shared copy too', () => {
    expect([locked, forSharing({ ...locked, runs: [] })].map(lockHolds)).toEqual([true, true]);
  });

  test.each([
    ['a later field in the plan', ({ plan }) => (plan.budget = 5)],
    ['a later field with the name of a term', ({ plan }) => (plan.limits = { dollars: 5 })],
    ['a later field in a task', ({ plan }) => (plan.tasks[0].weight = 2)],
    ['a later field in a task’s details', ({ plan }) => (plan.tasks[0].details.hint = 'a')],
    [
      'a later field in the run configuration',
      ({ plan }) => (plan.running = { ...third.plan.running, ...plan.running, hosts: [] }),
    ],
    ['another rule', ({ lock }) => (lock.rule = 'race')],
    ['other limits', ({ lock }) => (lock.limits = { ...lock.limits, mostUngraded: 0.9 })],
    ['another version', ({ lock }) => (lock.version = lock.version === 4 ? 3 : 4)],
  ])('breaks with %s', (_, change) => {
    const changed = structuredClone(locked);
    change(changed);
    expect(lockHolds(changed)).toBe(false);
  });
});
