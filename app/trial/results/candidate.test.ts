import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedBytes, sharedJson } from '../../../testing/shared-data';
import { attemptsOf, judged, runsOf, times } from '../../../testing/trials';
import { NO_TRIAL } from '../plan/trial';
import { countedAttempts } from './attempts';
import { ledgerOf } from './ledger';

const one = (tasks, extra?) => judged(attemptsOf('A', tasks, extra)).candidates[0];
const NO_RATE = {
  valid: false,
  rate: null,
  band: null,
  extremes: null,
  allRunsRate: null,
  costPerSuccess: null,
};

test('the task is the unit', () => {
  expect(one(['PF', 'P'])).toMatchObject({ tasks: 2, rate: 75, allRunsRate: 0 });
});

test('one task has a Wilson band over its attempts', () => {
  const { rate, band } = one(['PFF']);
  expect(rate).toBeCloseTo(100 / 3);
  expect([band.low, band.high]).toEqual([expect.closeTo(6.15, 1), expect.closeTo(79.23, 1)]);
});

test('runs that mostly broke have no rate, even if all that was graded passed', () => {
  expect(one(times(5, '!'), { cost: 1 })).toMatchObject({
    ...NO_RATE,
    faults: 5,
    finding: { reason: 'noneGraded', figures: { started: 5 } },
  });
  expect(one([...times(12, 'P'), ...times(288, '?')], { cost: 1 })).toMatchObject(NO_RATE);
  expect(one(['-'])).toMatchObject({ ...NO_RATE, notRun: 1 });
});

test('a fifth may be ungraded, whatever was not run, and both extremes are given', () => {
  expect(one(['P', 'P', 'P', 'F', '!', '-', '-'])).toMatchObject({
    rate: 75,
    extremes: { low: 60, high: 80 },
  });
  expect(one([...times(199, 'P'), ...times(50, '?')]).finding).toEqual({
    reason: 'tooManyUngraded',
    figures: { started: 249, ungraded: 50, allowed: 0.2 },
  });
});

test('cost counts faults too, and needs a success', () => {
  expect(one(['PPFF!'], { cost: 2 }).costPerSuccess).toBe(5);
  expect(one(['FF'], { cost: 2 }).costPerSuccess).toBeNull();
  expect(one(['PP'], { cost: 0 }).costPerSuccess).toBeNull();
});

test('a disqualified pass is a failure, and the ledger keeps the kinds apart', () => {
  const attempts = [
    ...attemptsOf('A', ['P!!?-']),
    ...attemptsOf('A', ['P'], { disqualified: 'deleted a test' }),
  ];
  expect(judged(attempts).candidates[0]).toMatchObject({ passed: 1, failed: 1 });
  const runs = [runsOf(attempts)];
  const lines = ledgerOf(countedAttempts({ ...NO_TRIAL, runs }));
  expect(lines.map((line) => [line.outcome, line.barredFor, line.attempts.length])).toEqual([
    ['fail', 'deleted a test', 1],
    ['fault', null, 2],
    ['undetermined', null, 1],
    ['not-run', null, 1],
  ]);
});

describe.skipIf(!hasSharedData)('ten astropy tasks, five times each', () => {
  test('agree with the reference figures', () => {
    const text = new TextDecoder().decode(sharedBytes('runs/repeated-runs/swe-bench-astropy-10x5.csv'));
    const rows = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
    const attempts = rows.map((row) => ({ ...row, cost: Number(row.cost_usd) }));
    const { candidates, marginClaudeOverGpt5 } = sharedJson('reference.json').astropy10x5;
    const near = (share) => expect.closeTo(100 * share, 6);
    const found = judged(attempts).candidates;
    expect(found).toHaveLength(3);
    for (const result of found) {
      const { rate, band, allPass, costPerSuccess } = candidates[result.name];
      expect(result).toMatchObject({
        rate: near(rate),
        band: { low: near(band[0]), high: near(band[1]) },
        allRunsRate: near(allPass),
        costPerSuccess: expect.closeTo(costPerSuccess, 6),
      });
    }
    const pair = ['openai', 'claude'].flatMap((name) =>
      attempts.filter(({ candidate }) => candidate.startsWith(name)),
    );
    const [low, high] = marginClaudeOverGpt5.map(near);
    expect(judged(pair).contests[0]).toMatchObject({ verdict: 'supported', interval: { low, high } });
  });
});
