import { expect, test } from 'vitest';
import { racedTrial, racePlan } from '../../../testing/races';
import { reportOf, savedOf } from '../../../testing/reports';
import { runningPlan, runsOf, times } from '../../../testing/trials';
import { gapsIn } from '../../trial/drafts/gaps';
import { baselineTurns, turnsOf } from '../../trial/plan/plan';
import { NO_TRIAL } from '../../trial/plan/trial';
import { nameModels, setModelInUse } from './lineup';
import { setFailureCost } from './money';
import { mayBeFixed, underRule } from './plan-rule';
import { planNewcomer, recordDecision } from './rounds';
import { addRuns, lockTrial, reopenPlan } from './trial';

const RECORD = { decision: 'Done', notes: '', decidedBy: '', decidedOn: '2026-03-13' };
const repeat = (signs) => signs.repeat(120 / signs.length);
const CLEAR = { F: 50, costs: [14, 2], passed: [repeat('110'), repeat('110')] };
const LEANS = { F: 50, costs: [4, 4], passed: [repeat('1111110000'), repeat('0011111110')] };
const KEEP = { F: 50, costs: [2, 44], passed: [repeat('110'), repeat('110')] };
const LEVEL = { F: 50, costs: [4, 4], passed: [repeat('1100'), repeat('0110')] };

const reportWith = (trial) => ({ ...setModelInUse(nameModels(reportOf(), ['New']), 'Old'), trial });
const isOnOtherTerms = (plan) => gapsIn(plan).some(({ reason }) => reason === 'keptOnOtherTerms');

function nextMonth(trial, inUse) {
  const saved = savedOf(nameModels(recordDecision(savedOf(reportWith(trial)), RECORD, inUse), ['Next']));
  // This is what makes "Plan this trial" keep today's runs.
  expect(saved.results.decision).toMatchObject({ entrants: ['Next'], outlook: { alone: true } });
  return planNewcomer(saved, 'Next');
}

function fixedTrial(attempts) {
  const locked = runningPlan(times(20, 'shop'), { attempts });
  const made = ['Old', 'New'].flatMap((candidate) =>
    turnsOf(locked.plan).map((turn) => ({
      ...turn,
      candidate,
      outcome: candidate === 'New' ? 'pass' : 'fail',
      plan: locked.lock.hash,
      sealed: true,
    })),
  );
  return { ...NO_TRIAL, ...locked, runs: [runsOf(made)] };
}

test.each([
  ['a switch', racedTrial(CLEAR), 'New', 100],
  ['a switch that was declined', racedTrial(CLEAR), 'Old', 100],
  ['a keep', racedTrial(KEEP), 'Old', 100],
  ['a leaning that was followed', racedTrial(LEANS), 'New', 0],
  ['a leaning that was not', racedTrial(LEANS), 'Old', 0],
  ['a level race', racedTrial(LEVEL), 'Old', 0],
  ['a fixed trial of one attempt at 20 tasks', fixedTrial(1), 'New', 40],
  ['a fixed trial of five', fixedTrial(5), 'New', 0],
])('after %s, a newcomer races the kept runs', (_, trial, inUse, turnsLeft) => {
  const drafted = nextMonth(trial, inUse);
  const plan = { ...drafted.trial.plan, race: { failureCost: 80, budget: 900 } };
  expect(drafted.trial.plan).toMatchObject({ baseline: inUse, challengers: ['Next'], race: {} });
  expect(baselineTurns(plan)).toHaveLength(turnsLeft);

  const locked = lockTrial(drafted, plan, '2026-04-10T08:00:00.000Z');
  expect([plan, locked.trial.plan].map(isOnOtherTerms)).toEqual([false, false]);
  const made = (candidate, turns) =>
    turns.map((turn) => ({
      ...turn,
      candidate,
      outcome: 'fail',
      cost: 40,
      plan: locked.trial.lock.hash,
      sealed: true,
    }));
  const attempts = [...made('Next', turnsOf(plan)), ...made(inUse, baselineTurns(plan))];
  const judged = savedOf(addRuns(locked, runsOf(attempts))).results.trial;
  expect([judged.grade, judged.race.ending, judged.race.attempts]).toEqual(['decision-grade', 'keep', 20]);
});

test('kept runs go under the fixed rule only if they are whole, and a change of rule hides no other change', () => {
  const { plan } = nextMonth(fixedTrial(1), 'New').trial;
  expect([mayBeFixed(plan), isOnOtherTerms(underRule(plan, undefined))]).toEqual([true, false]);
  expect(isOnOtherTerms(underRule({ ...plan, tasks: plan.tasks.slice(1) }, undefined))).toBe(true);
  expect(mayBeFixed(nextMonth(racedTrial(CLEAR), 'New').trial.plan)).toBe(false);
});

test('a draft’s failure costs what the Decision counts, and a locked race keeps its own', () => {
  const locked = reportWith({ ...NO_TRIAL, ...racePlan({ budget: 300 }) });
  const changed = setFailureCost(locked, 80);
  expect(changed.trial).toBe(locked.trial);
  const draft = reopenPlan(changed);
  expect(
    [draft, setFailureCost(draft, 20), setFailureCost(draft, null)].map(({ trial }) => trial.plan.race),
  ).toEqual([80, 20, 50].map((failureCost) => ({ failureCost, budget: 300 })));
});
