import { expect, test } from 'vitest';
import { runningPlan, times } from '../../../testing/trials';
import { estimateLeft, usualLimits } from './estimate';
import { RunState } from './run-state';

const { plan } = runningPlan(times(10, 'shop'), { attempts: 2 });
const status = new RunState(plan, []).status('paused');
const { model } = plan.running.agents[0];
const listPrices = { name: 'List', listings: [[model, 2, 10, 1]], caching: { [model]: [0.2, 3] } };
const budgetFrom = (onBoards, lists) =>
  usualLimits(plan, status, estimateLeft(plan, status, onBoards, lists)).budget;

test('the usual budget is half as much again as the boards’ costs', () => {
  expect(budgetFrom(4, { listPrices })).toBe(120);
});

test('with no board it goes by list prices, and a candidate with none costs as much as the dearest', () => {
  // $0.20 + $0.60 + $0.30 + $0.40 an attempt, for 40 attempts.
  expect(budgetFrom(null, { listPrices })).toBe(90);
});

test('with no estimate there is no budget', () => {
  expect(budgetFrom(null, {})).toBeNull();
});
