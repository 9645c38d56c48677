import { expect, test } from 'vitest';
import { racePlan } from '../../../testing/races';
import { turnsOf } from '../plan/plan';
import { forecastCautions, raceRecordWords } from '../words/forecast';
import { forecastRace } from './forecast';
import { NO_BASIS } from './sizing';

const basisOf = (...costs) => ({
  ...NO_BASIS,
  costFrom: 'Public',
  options: costs.map((cost) => ({ cost, passRate: 60 })),
});
const forecastOf = (plan, basis = NO_BASIS) => forecastRace(plan, { basis, fewestTasks: 10, wanted: 120 });
const cautionsOf = (plan, basis) => forecastCautions(forecastOf(plan, basis), plan.race).join(' ');

test('a hopeless option is paid for until the first look, and equals often to the end', () => {
  const { plan } = racePlan();
  expect(forecastOf(plan, basisOf(2, 100)).cost).toMatchObject({
    low: 20 * 102,
    high: 20 * 102,
    most: 120 * 102,
  });
  const { low, high } = forecastOf(plan, basisOf(3, 3)).cost;
  expect(high).toBe(120 * 6);
  expect(low).toBeGreaterThan(20 * 6);
  expect(low).toBeLessThan(high);
});

test('a short history makes a shorter race, and a plan with no tasks yet a full one', () => {
  expect(forecastOf(racePlan({ tasks: 15 }).plan, basisOf(1, 2)).cost.most).toBe(45 * 3);
  expect(forecastOf({ ...racePlan().plan, tasks: [] }, basisOf(1, 2)).cost.most).toBe(120 * 3);
});

test('kept runs are not paid for again', () => {
  const { plan } = racePlan();
  const attempts = turnsOf(plan).slice(0, 30);
  const { cost } = forecastOf({ ...plan, kept: { attempts } }, basisOf(2, 100));
  expect(cost).toMatchObject({ high: 20 * 100, most: 120 * 100 + 90 * 2 });
});

test('what the kept runs cost scales the board’s costs, and stands in where there are none', () => {
  const { plan } = racePlan();
  const attempts = turnsOf(plan).map((turn) => ({ ...turn, outcome: 'pass', cost: 6 }));
  const most = (basis) => forecastOf({ ...plan, kept: { attempts } }, basis).cost.most;
  expect([most(basisOf(2, 1)), most(NO_BASIS)]).toEqual([120 * 3, 120 * 6]);
});

test('a budget is weighed against the replays', () => {
  const said = (budget) => cautionsOf(racePlan({ budget }).plan, basisOf(2, 100));
  expect(said(1000)).toContain('too little for an answer: the first 10 tasks would cost about $1,000');
  expect(said(1500)).toContain('nearly every such race early');
  expect(said(2500)).not.toContain('$2,500');
});

test('an agent that reports no cost, with a model that no list prices, leaves only failures to count', () => {
  const { plan } = racePlan();
  const agents = [
    { candidate: 'Old', kind: 'preset', preset: 'claude-code', model: 'own-1', effort: null },
    { candidate: 'New', kind: 'preset', preset: 'codex', model: 'own-2', effort: null },
  ];
  const unpriced = { ...plan, running: { ...plan.running, agents } };
  expect(forecastOf(unpriced)).toMatchObject({ cost: null, unpriced: ['New'] });
  expect(cautionsOf(unpriced)).toBe(
    'No cost is known for New, so only failures will count, for every option.',
  );
  expect(cautionsOf(plan)).toMatch(/^Unless the commands for Old and New report a cost/);
});

test('the record of races is not offered as that of a much smaller one', () => {
  expect(raceRecordWords(12)).toMatch(/tied\. Those had 40 tasks or more, so expect less from 12\.$/);
  expect(raceRecordWords(40)).toMatch(/tied\.$/);
});
