import { describe, expect, test } from 'vitest';
import { judgedRace, racedTrial, raceTrial } from '../../../testing/races';
import { hasSharedData, sharedJson } from '../../../testing/shared-data';
import { DEFAULT_THRESHOLDS } from '../../core/model/thresholds';
import { judgeTrial } from '../results/judge';
import { replayRace } from './race-replay';

const judge = (trial) => judgeTrial(trial, DEFAULT_THRESHOLDS);
const reasonsOf = ({ findings }) => findings.departures.map(({ reason }) => reason);
const stopsOf = ({ options }) =>
  Object.fromEntries(options.flatMap(({ stopped }, at) => (stopped ? [[at, stopped.at]] : [])));
const signs = (pattern, length = 120) => pattern.repeat(length).slice(0, length);
const VERDICTS = { clear: 'supported', leans: 'inconclusive', keep: 'refuted', level: 'inconclusive' };

describe.runIf(hasSharedData)('the reference’s worked cases', () => {
  const worked = hasSharedData ? sharedJson('reference-race.json').worked : [];

  test.each(worked)('$ending after $attempts attempts, at costs of $costs', (given) => {
    const judged = judge(racedTrial(given));
    const { race } = judged;
    expect([race.ending, race.attempts, race.leader, stopsOf(race), race.spent]).toEqual([
      given.ending,
      given.attempts,
      race.options[given.leader].name,
      given.stoppedAt,
      given.spent,
    ]);
    expect([judged.verdict, judged.grade]).toEqual([VERDICTS[given.ending], 'decision-grade']);
  });

  test.each(worked)('attempts made past a stop change only what was spent: $ending at $attempts', (given) => {
    const [whole, stopped] = [judgedRace(given), judge(racedTrial(given))];
    expect({ ...whole.race, spent: 0 }).toEqual({ ...stopped.race, spent: 0 });
    expect([whole.candidates, whole.contests]).toEqual([stopped.candidates, stopped.contests]);
    expect(whole.race.spent).toBe(120 * given.costs.reduce((a, b) => a + b));
  });

  test('the last has the figures of the design’s picture', () => {
    const { options, holdsFor } = judgedRace(worked.at(-1)).race;
    const { tasks, own, other, saving } = options[3].versusToday;
    expect(
      [tasks, own.passRate, other.passRate, saving.mean, saving.low, saving.high].map(Math.round),
    ).toEqual([60, 87, 65, 11, 1, 22]);
    expect(options.slice(1).map(({ versusToday }) => Math.round(versusToday.saving.mean))).toEqual([
      -11, 7, 11,
    ]);
    expect(holdsFor).toEqual({ low: 0, high: null });
  });
});

test('an equal option at a much lower cost wins at the first look', () => {
  const { race } = judgedRace({ F: 50, costs: [14, 2], passed: [signs('110'), signs('110')] });
  // Twenty savings of 12, with −50 and 50: mean 240/22, variance (7880 − 240²/22)/21, and t(21) at 0.99 is 2.5176.
  const { saving } = race.options[1].versusToday;
  expect([race.ending, race.attempts, race.endedBy]).toEqual(['clear', 20, 'oneLeft']);
  expect(saving.mean).toBeCloseTo(10.909, 3);
  expect(saving.high - saving.mean).toBeCloseTo(8.497, 2);
});

test('a better option that costs too much loses, and would win where a failure costs over $300', () => {
  const { race, verdict } = judgedRace({
    F: 50,
    costs: [2, 32],
    passed: [signs('1111111100'), signs('1111111110')],
  });
  expect([race.ending, verdict, race.holdsFor.low]).toEqual(['keep', 'refuted', 0]);
  expect(race.holdsFor.high).toBeCloseTo(300);
});

test('two equals are level, and today’s option leads the tie', () => {
  const { race, grade } = judgedRace({ F: 50, costs: [3, 3], passed: [signs('1100'), signs('0110')] });
  expect([race.ending, race.leader, race.attempts, race.endedBy, grade]).toEqual([
    'level',
    'Old',
    120,
    'attempts',
    'decision-grade',
  ]);
});

test('a short history is gone over three times, with each task counted once', () => {
  const { race } = judgedRace(
    { F: 50, costs: [3, 3], passed: [signs('1100', 45), signs('0110', 45)] },
    { tasks: 15 },
  );
  expect(race.looks.map(({ attempts }) => attempts)).toEqual([20, 30, 40, 45]);
  expect([race.options[1].versusToday.tasks, race.endedBy]).toEqual([15, 'attempts']);
});

test('with fewer tasks than a verdict needs, nothing stops or leans', () => {
  const { race } = judgedRace(
    { F: 50, costs: [3, 3], passed: [signs('0', 27), signs('1', 27)] },
    { tasks: 9 },
  );
  expect([race.ending, race.hasEnoughTasks]).toEqual(['level', false]);
});

test('where one option’s cost is unknown, no cost counts, so it does not look free', () => {
  const { race } = judgedRace({ F: 50, costs: [30, null], passed: [signs('1100'), signs('0110')] });
  expect([race.ending, race.countsCost, race.options[0].means]).toEqual([
    'level',
    false,
    { passRate: 50, cost: null, allIn: 25 },
  ]);
});

test('an attempt with no cost is charged for its time at the option’s usual rate', () => {
  const trial = raceTrial({ F: 50, costs: [2, 2], passed: [signs('1', 20), signs('1', 20)] });
  const timed = trial.runs[0].attempts.map((attempt) => ({ ...attempt, seconds: 100 }));
  const attempts = timed.with(-1, { ...timed.at(-1), cost: undefined, seconds: 1100 });
  const { race } = judge({ ...trial, runs: [{ ...trial.runs[0], attempts }] });
  expect(race.options[1].means.cost).toBeCloseTo((19 * 2 + 22) / 20);
});

test('a fault takes its task out of the comparison, and is no failure', () => {
  const { race } = judgedRace({ F: 50, costs: [14, 2], passed: [signs('1'), `!${signs('1', 119)}`] });
  expect([race.ending, race.options[1].versusToday.tasks, race.options[1].means.passRate]).toEqual([
    'clear',
    19,
    100,
  ]);
});

test('a win that its undetermined attempts could undo is exploratory', () => {
  const judged = judgedRace({ F: 50, costs: [14, 2], passed: [signs('1', 20), `??${signs('1', 18)}`] });
  expect([judged.race.ending, reasonsOf(judged)]).toEqual(['clear', ['winRestsOnUndetermined']]);
});

describe('a race that stops after 25 attempts', () => {
  const cut = { F: 50, costs: [3, 3], passed: [signs('1100', 26), signs('0110', 25)] };

  test('by hand has not ended', () => {
    const judged = judgedRace(cut, { budget: 150 });
    expect([judged.race.endedBy, reasonsOf(judged)]).toEqual([null, ['raceUnfinished']]);
  });

  test('at its budget ends there, on the attempts that every option made', () => {
    const { race, grade } = judgedRace(cut, { budget: 155, stoppedAtBudget: 155 });
    expect([race.ending, race.endedBy, race.attempts, race.spent, grade]).toEqual([
      'level',
      'budget',
      25,
      153,
      'decision-grade',
    ]);
  });

  test('at a budget lowered since the lock is exploratory', () => {
    expect(reasonsOf(judgedRace(cut, { budget: 700, stoppedAtBudget: 155 }))).toEqual(['budgetLowered']);
  });
});

test('a second attempt at one turn is a departure', () => {
  const trial = racedTrial({ F: 50, costs: [14, 2], passed: [signs('1'), signs('1')] });
  const [runs] = trial.runs;
  const attempts = [...runs.attempts, { ...runs.attempts[0], number: 2 }];
  expect(reasonsOf(judge({ ...trial, runs: [{ ...runs, attempts }] }))).toEqual(['extraAttempts']);
});

test('a replay passes at the rates that it is given, so a hopeless option ends it at the first look', () => {
  const course = { failureCost: 50, tasks: 120, mostAttempts: 120, fewestTasks: 10 };
  const replay = (...rates) =>
    replayRace(
      rates.map((passRate) => ({ passRate, cost: 1 })),
      course,
      1,
    );
  expect(replay(90, 10)).toEqual([20, 20]);
  expect(replay(100, 100, 0)[2]).toBe(20);
  expect(replay(100, 100, 0)[0]).toBeGreaterThan(20);
});
