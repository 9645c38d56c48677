import { expect, test } from 'vitest';
import { NEW_PLAN } from '../../trial/plan/plan';
import { newReport } from '../model/report';
import { addRuns, adoptPlan, attest, lockTrial, reclassify, removeRuns, reopenPlan } from './trial';

const empty = newReport('2026-01-01');
const plan = { ...NEW_PLAN, baseline: 'Old', challengers: ['New'] };
const locked = lockTrial(empty, plan, '2026-01-01T09:00:00.000Z');
const runs = (sha256) => ({ source: { name: `${sha256}.csv`, sha256 }, candidates: [], attempts: [] });

test('a plan that is locked again names the lock it replaces, and needs attesting again', () => {
  const { trial } = lockTrial(
    reopenPlan(attest(locked, true)),
    { ...plan, margin: 5 },
    '2026-01-02T09:00:00.000Z',
  );
  expect(trial).toMatchObject({
    earlierLocks: [locked.trial.lock],
    lock: { replaces: locked.trial.lock.hash },
    attested: false,
  });
});

test('only another plan’s file puts the old lock on record', () => {
  const other = lockTrial(empty, { ...plan, margin: 5 }, '2026-01-02T09:00:00.000Z').trial;
  expect(adoptPlan(locked, locked.trial).trial.earlierLocks).toEqual([]);
  expect(adoptPlan(locked, other).trial).toMatchObject({
    lock: other.lock,
    earlierLocks: [locked.trial.lock],
  });
});

test('nothing is attested without a lock', () => {
  expect([empty, locked].map((report) => attest(report, true).trial.attested)).toEqual([false, true]);
});

test('a copy of results is not added', () => {
  const once = addRuns(empty, runs('a'));
  expect(addRuns(once, runs('a'))).toBe(once);
});

test('removed results stay on record, and take their reclassifications with them', () => {
  const both = addRuns(addRuns(empty, runs('a')), runs('b'));
  const changed = reclassify(
    both,
    [
      ['a', null, 'New', 't1', 1],
      ['b', null, 'New', 't1', 1],
    ],
    { to: 'undetermined', note: 'The disk was full.' },
  );
  expect(removeRuns(changed, runs('a')).trial).toMatchObject({
    runs: [runs('b')],
    removedRuns: [{ name: 'a.csv' }],
    reclassified: [{ attempts: [['b', null, 'New', 't1', 1]] }],
  });
});
