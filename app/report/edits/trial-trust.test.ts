import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attemptsOf, lockedPlan, runsOf, times } from '../../../testing/trials';
import { lockHolds } from '../../trial/plan/lock';
import { readPlanFile, writePlanFile } from '../file/plan';
import { newReport } from '../model/report';
import { resultsOf } from '../results/results-of';
import {
  addRuns,
  adoptPlan,
  attest,
  countAs,
  lockTrial,
  planCandidates,
  reclassify,
  removeRuns,
  reopenPlan,
  withSeenResults,
} from './trial';

const empty = newReport('2026-03-10');
const locked = adoptPlan(empty, lockedPlan(12));
const { plan, lock } = locked.trial;
const line = { plan: lock.hash, number: 1 };

const file = (name, attempts) => {
  const runs = runsOf(attempts);
  return { ...runs, source: { ...runs.source, name, sha256: name } };
};
const pair = (old, fresh, extra?, names = ['Old', 'New']) => [
  ...attemptsOf(names[0], times(12, old), extra),
  ...attemptsOf(names[1], times(12, fresh), extra),
];
const good = file('good', pair('F', 'P', line));
const bad = file('bad', pair('P', 'F', line));
const withFiles = (report, ...files) => files.reduce((each, runs) => addRuns(each, runs), report);
const withLimits = (report, limits) => ({ ...report, thresholds: { ...report.thresholds, ...limits } });
const reasons = (report) => resultsOf(report).trial.findings.departures.map(({ reason }) => reason);

describe('the limits', () => {
  test.each([{ mostUngraded: 0.5 }, { fewestTrialTasks: 3 }])(
    'depart when %j is set after the lock',
    (limits) => {
      expect(reasons(withLimits(addRuns(locked, good), limits))).toEqual(['limitChanged']);
    },
  );

  test('are under the lock, and travel with the plan’s file', () => {
    const { trial } = lockTrial(withLimits(empty, { mostUngraded: 0.5 }), plan, lock.at);
    const opened = addRuns(
      adoptPlan(empty, readPlanFile('plan.json', writePlanFile(trial))),
      file('a', pair('F', 'P')),
    );
    expect([opened.thresholds.mostUngraded, reasons(opened)]).toEqual([0.5, []]);
    expect(reasons(withLimits(opened, { mostUngraded: 0.2 }))).toEqual(['limitChanged']);
    for (const limits of [undefined, { mostUngraded: 0.9, fewestTrialTasks: 10 }])
      expect(lockHolds({ plan, lock: { ...trial.lock, limits } })).toBe(false);
  });
});

test.each([
  [['New', 'Old'], ['namesChosen']],
  [['lab/new-1 (coder)', 'lab/old-1 (coder)'], ['namesChosen']],
  [['run-1', 'run-2'], ['namesChosen']],
  [['lab/old-1 (coder)', 'lab/new-1 (coder)'], []],
  [['Old', 'run-2'], []],
])('counting %j as Old and New gives %j', (names, expected) => {
  const report = addRuns(locked, file('a', pair('F', 'P', undefined, names)));
  expect(reasons(countAs(countAs(report, names[0], 'Old'), names[1], 'New'))).toEqual(expected);
});

describe('results that were seen', () => {
  const half = file(
    'half',
    good.attempts.map((each, at) => (at % 2 ? { ...each, outcome: 'not-run' } : each)),
  );

  test('stay on record through an undo, even of the lock', () => {
    const undone = withSeenResults(addRuns(locked, bad), locked);
    expect(reasons(addRuns(undone, good))).toEqual(['resultsRemoved']);
    const relocked = lockTrial(withSeenResults(undone, empty), plan, '2026-03-13T00:00:00Z');
    const later = file('later', pair('F', 'P', { plan: relocked.trial.lock.hash }));
    expect(reasons(addRuns(relocked, later))).toEqual(['resultsRemoved']);
  });

  test('leave no mark when redone or added again', () => {
    const added = addRuns(locked, good);
    const undone = withSeenResults(added, locked);
    expect(withSeenResults(undone, added)).toBe(added);
    expect(reasons(addRuns(undone, good))).toEqual([]);
  });

  test.each([
    ['a blank sheet', file('blank', pair('-', '-', line))],
    ['another plan’s sheet', file('other', pair('P', 'F', { plan: '0123456789ab' }))],
    ['other tasks', file('tasks', pair('P', 'F', { task: 'tune' }))],
    ['other candidates', file('names', pair('P', 'F', undefined, ['X', 'Y']))],
    ['a sheet that was then finished', half],
  ])('do not include %s', (_, runs) => {
    expect(reasons(addRuns(removeRuns(addRuns(locked, runs), runs), good))).toEqual([]);
  });

  test('cannot be attested to follow a later lock', () => {
    const seen = addRuns(locked, file('a', pair('F', 'P', {})));
    const relocked = lockTrial(reopenPlan(seen), { ...plan, margin: -5 }, '2026-03-13T00:00:00Z');
    expect(reasons(attest(relocked, true))).toEqual(['seenBeforeLock']);
  });

  test('count once when their sheet is finished, and depart when it is regraded', () => {
    expect(reasons(withFiles(locked, half, good))).toEqual([]);
    expect(reasons(withFiles(locked, bad, good))).toEqual(['disputed']);
  });

  test('keep a reclassification in the fuller file, where it can be taken back', () => {
    const place = (source) => [[source, lock.hash, 'Old', 't0', 1]];
    const costed = file(
      'costed',
      good.attempts.map((each) => ({ ...each, cost: 1 })),
    );
    const report = addRuns(
      reclassify(addRuns(locked, half), place('half'), { to: 'fault', note: 'Disk' }),
      costed,
    );
    const faults = (each) => resultsOf(each).trial.candidates[0].faults;
    expect([faults(report), faults(reclassify(report, place('costed'), null))]).toEqual([1, 0]);
  });
});

test('a new pair keeps the tasks, and a lock goes on record', () => {
  expect(planCandidates(locked, plan, { baseline: 'X', challengers: ['Y'] }).trial).toMatchObject({
    plan: { baseline: 'X', challengers: ['Y'], tasks: plan.tasks, hypothesis: '' },
    lock: null,
    earlierLocks: [lock],
  });
});

describe.each([
  ['a plan’s lines', (each) => ({ ...each, plan: lock.hash })],
  ['numbers alone', (each) => each],
  ['a harness’s ids', (each, at) => ({ ...each, number: undefined, harnessId: `id${at}` })],
])('attempts known by %s', (_, mark) => {
  const outcomes = fc.array(fc.constantFrom('pass', 'pass', 'fail', 'fail', 'fail', 'fault'), {
    minLength: 48,
    maxLength: 48,
  });
  const made = outcomes.map((list) =>
    list.map((outcome, at) =>
      mark(
        {
          candidate: at % 2 ? 'New' : 'Old',
          task: `t${at >> 2}`,
          number: 1 + ((at >> 1) % 2),
          outcome,
          cost: 1 + (at % 5),
        },
        at,
      ),
    ),
  );
  const figures = (...lists) => {
    const { candidates, contests, departures } = resultsOf(
      withFiles(locked, ...lists.map((list, at) => file(`f${at}`, list))),
    ).trial;
    return JSON.stringify([candidates, contests, departures], (_, value) =>
      typeof value === 'number' ? value.toFixed(6).replace(/^-(0\.0+)$/, '$1') : value,
    );
  };

  test('give the same figures when split in two, with or without an overlap, or added twice', () => {
    fc.assert(
      fc.property(made, fc.nat(48), fc.nat(48), (all, cut, overlap) => {
        const whole = figures(all);
        expect(figures(all.slice(0, cut), all.slice(cut))).toBe(whole);
        expect(figures(all.slice(0, cut + overlap), all.slice(cut))).toBe(whole);
        expect(figures(all, all)).toBe(whole);
      }),
      { seed: 12, numRuns: 40 },
    );
  });
});
