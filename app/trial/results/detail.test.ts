import { describe, expect, test } from 'vitest';
import { times, trialIn, withEach } from '../../../testing/trials';
import { newReport } from '../../report/model/report';
import { trialDetailOf } from './detail';
import { judgeTrial } from './judge';

function look(trial) {
  const report = { ...newReport('2026-03-12'), trial };
  const judged = judgeTrial(trial, report.thresholds);
  return { ...judged, detail: trialDetailOf(report, judged) };
}

const WON = [times(30, 'FF'), times(30, 'PP')];
const lost = (tasks, level = 0) => [
  times(tasks + level, 'PP'),
  [...times(tasks, 'FF'), ...times(level, 'PP')],
];

// Intervals are SciPy's t intervals at 97.5%, of the tasks' differences and two more of ±1/√2.
describe('by repository', () => {
  test('gives each rate, and a margin whose interval shares the error rate', () => {
    const { detail } = look(trialIn({ shop: WON, api: lost(5, 5) }));
    const interval = { low: expect.closeTo(-86.33, 2), high: expect.closeTo(3.0, 2) };
    expect(detail.repositories.map(({ repository }) => repository)).toEqual(['api', 'shop']);
    expect(detail.repositories[0].candidates).toEqual([
      { name: 'Old', tasks: 10, rate: 100, lead: null },
      { name: 'New', tasks: 10, rate: 50, lead: { sharedTasks: 10, margin: -50, interval } },
    ]);
  });

  test.each([
    ['clear', lost(10)],
    // At 95% its interval would end at −3.8.
    ['within-noise', lost(5, 5)],
    ['too-few-tasks', lost(9)],
  ])('a reversal that is %s leaves the verdict alone', (strength, api) => {
    expect(look(trialIn({ shop: WON, api }))).toMatchObject({
      verdict: 'supported',
      grade: 'decision-grade',
      detail: { reversals: [{ repository: 'api', challenger: 'New', ofLead: true, strength }] },
    });
  });

  test('the baseline’s lead can reverse too', () => {
    const { verdict, detail } = look(trialIn({ shop: lost(30), api: lost(10).toReversed() }));
    expect(verdict).toBe('refuted');
    expect(detail.reversals).toMatchObject([{ repository: 'api', margin: 100, strength: 'clear' }]);
  });

  test('with no lead overall, only a clear gap is named', () => {
    const split = (api) => look(trialIn({ shop: api.toReversed(), api })).detail.reversals;
    expect(split(lost(10))).toMatchObject([{ repository: 'api', ofLead: false }]);
    expect(split(lost(2, 8))).toEqual([]);
  });

  test('a level repository is no reversal, and one repository is no breakdown', () => {
    expect(look(trialIn({ shop: WON, api: lost(0, 10) })).detail.reversals).toEqual([]);
    expect(look(trialIn({ shop: WON })).detail.repositories).toEqual([]);
  });

  test('with no plan it goes by the attempts, and keeps those that name none', () => {
    const names = { t0: 'api', t1: 'shop' };
    const trial = withEach(trialIn({ any: lost(3) }), ({ task }) => ({ repository: names[task] }));
    const { repositories } = look({ ...trial, plan: null, lock: null }).detail;
    expect(repositories.map(({ repository }) => repository)).toEqual(['api', 'shop', null]);
  });

  test('a candidate that is not valid has no rate in any repository', () => {
    const { repositories } = look(trialIn({ shop: [times(5, 'PP'), times(5, 'P!')], api: lost(5) })).detail;
    expect(repositories.flatMap(({ candidates }) => candidates.map(({ name }) => name))).toEqual([
      'Old',
      'Old',
    ]);
  });
});

test('what is left to review is of the passes that count, and unknown is not 0', () => {
  const patches = {
    t0: { lines: 10, files: 1, farFiles: 0, newDependencies: 0 },
    t1: { lines: 30, files: 4, farFiles: 3, newDependencies: 2 },
    t2: { lines: 900, disqualified: 'deleted a test' },
    t3: { lines: 900 },
  };
  const trial = trialIn({ shop: [[...'PPPPP'], [...'PPPFP']] });
  const { detail } = look(withEach(trial, ({ candidate, task }) => candidate === 'New' && patches[task]));
  expect(detail.patches).toMatchObject([
    { lines: null, farFiles: null, addingDependencies: null, disqualified: [] },
    {
      lines: 20,
      files: 2.5,
      farFiles: 1.5,
      addingDependencies: { passes: 1, of: 2 },
      disqualified: [{ reason: 'deleted a test', passes: 1 }],
    },
  ]);
});

describe('a transcript that names the user’s repository', () => {
  const naming = (arms, name, tasks) =>
    look(
      withEach(trialIn({ shop: arms }), ({ candidate, task }) =>
        candidate === name && Number(task.slice(1)) < tasks ? { namesRepository: true } : {},
      ),
    );

  test('is a caution where the verdict stands without it', () => {
    const { grade, findings } = naming(WON, 'New', 1);
    expect(grade).toBe('decision-grade');
    expect(findings.cautions).toEqual([
      { reason: 'namesRepository', figures: { candidate: 'New', attempts: 2, passes: 2, tasks: ['t0'] } },
    ]);
  });

  test.each([
    ['New', WON],
    ['Old', lost(30)],
  ])('is a departure where the win of %s rests on it', (candidate, arms) => {
    expect(naming(arms, candidate, 29)).toMatchObject({
      grade: 'exploratory',
      findings: { departures: [{ reason: 'restsOnRepository', figures: { candidate, passes: 58 } }] },
    });
  });
});

test('a version that changed is a caution, in the order of the runs', () => {
  const trial = withEach(trialIn({ shop: WON }), ({ candidate, task }) =>
    candidate === 'New' && task === 't0'
      ? { agentVersion: '1.10', at: '2026-03-11T10:00:00Z' }
      : { agentVersion: '1.9', at: '2026-03-11T09:00:00Z' },
  );
  expect(look(trial).findings.cautions).toEqual([
    { reason: 'versionChanged', figures: { candidate: 'New', versions: ['1.9', '1.10'] } },
  ]);
});

test('a trial is unfinished only if running the rest would fix it', () => {
  const trial = trialIn({
    shop: [
      ['PP', 'P-'],
      ['F-', '--'],
    ],
  });
  expect(look(trial).detail.unfinished).toEqual({ run: 4, planned: 8 });
  expect(look({ ...trial, lock: null }).detail.unfinished).toBeNull();
  expect(look(trialIn({ shop: WON })).detail.unfinished).toBeNull();
});
