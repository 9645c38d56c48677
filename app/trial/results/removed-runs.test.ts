import { expect, it } from 'vitest';
import { attemptsOf, judged, lockedPlan, runsOf, times } from '../../../testing/trials';

const attempts = [...attemptsOf('Old', times(12, 'F')), ...attemptsOf('New', times(12, 'P'))];
const { source } = runsOf(attempts);
const without = (removed) => judged(attempts, { ...lockedPlan(12), removedRuns: [removed] });

it('makes a trial exploratory when results seen after its lock were taken out', () => {
  expect(without({ ...source, name: 'first-try.csv', sha256: 'other' })).toMatchObject({
    grade: 'exploratory',
    findings: { departures: [{ reason: 'resultsRemoved', figures: { file: 'first-try.csv' } }] },
  });
});

it('forgives results from before the lock, and results that came back', () => {
  expect(without({ ...source, sha256: 'other', importedAt: '2026-03-01T00:00:00Z' }).grade).toBe(
    'decision-grade',
  );
  expect(without(source).grade).toBe('decision-grade');
});
