import { expect, test } from 'vitest';
import { attemptsOf, lockedPlan, runsOf } from '../../../testing/trials';
import { countedAttempts } from '../../trial/results/attempts';
import { judgeTrial } from '../../trial/results/judge';
import { newReport } from '../model/report';
import { keepRun } from './running';
import { adoptPlan, reclassify, withSeenResults } from './trial';

const locked = lockedPlan(3);
const start = adoptPlan(newReport('2026-03-12'), locked);

/** A runs folder in which Old failed every task, and New has come this far. */
function folder(signs, name = 'runs') {
  const extra = { plan: locked.lock.hash };
  const runs = runsOf([...attemptsOf('Old', [...'FFF'], extra), ...attemptsOf('New', [...signs], extra)]);
  return { ...runs, source: { ...runs.source, name, sha256: name + signs } };
}
const keep = (...states) => states.reduce((report, runs) => keepRun(report, runs), start);
const held = ({ trial }) => trial.runs.map(({ source }) => source.sha256);
const gradeOf = ({ trial, thresholds }) => judgeTrial(trial, thresholds).grade;

test('a later state takes the place of an earlier one, even in a folder that was renamed', () => {
  const report = keep(folder('P--'), folder('P!-'), folder('PPF', 'moved'));
  expect(held(report)).toEqual(['movedPPF']);
  expect(report.trial.removedRuns).toEqual([]);
  expect(gradeOf(report)).toBe('decision-grade');
});

test('the same state, or an earlier one, changes nothing', () => {
  const report = keep(folder('PP-'));
  expect(keepRun(report, folder('PP-'))).toBe(report);
  expect(keepRun(report, folder('P--'))).toBe(report);
});

test('a second run cannot take the place of a first that went worse', () => {
  const report = keep(folder('FF-'), folder('PPP'));
  expect(held(report)).toEqual(['runsFF-', 'runsPPP']);
  expect(gradeOf(report)).toBe('exploratory');
});

test('a reclassification stays on its attempt, and not on the retry of a fault', () => {
  const first = keep(folder('?!-'));
  const places = countedAttempts(first.trial)
    .slice(3, 5)
    .map(({ place }) => place);
  const later = keepRun(reclassify(first, places, { to: 'fail', note: 'crashed' }), folder('?PP'));
  const outcomes = countedAttempts(later.trial).map(({ outcome }) => outcome);
  expect(outcomes.slice(3)).toEqual(['fail', 'pass', 'pass']);
});

test('a run that goes on after an undo is whole again', () => {
  const first = keep(folder('P--'));
  const undone = withSeenResults(keepRun(first, folder('PF-')), first);
  expect(gradeOf(keepRun(undone, folder('PFP')))).toBe('decision-grade');
});
