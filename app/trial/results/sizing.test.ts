import { describe, expect, test } from 'vitest';
import { inventedReport } from '../../../testing/judge';
import { hasSharedData, sharedJson } from '../../../testing/shared-data';
import { DEFAULT_THRESHOLDS } from '../../core/model/thresholds';
import { sampleSize, smallestGap } from '../../core/stats';
import { NEW_PLAN } from '../plan/plan';
import { basisFor, confirmable, NO_BASIS, reachOf, sizeForBudget } from './sizing';

// 2.8016 × √((0.115 + 0.132 / 5) / 40); with two challengers, 3.0830 times that root.
test('forty tasks of five attempts resolve about 17 points', () => {
  expect(confirmable({ margin: 0, challengers: ['A'] }, 40, 5, NO_BASIS)).toBeCloseTo(16.66, 2);
  expect(confirmable({ margin: 5, challengers: ['A'] }, 40, 5, NO_BASIS)).toBeCloseTo(21.66, 2);
  expect(confirmable({ margin: 0, challengers: ['A', 'B'] }, 40, 5, NO_BASIS)).toBeCloseTo(18.33, 2);
});

// B alone solves 20 of 100 tasks and A alone 10: variance 0.2929, and 2.8016² × 0.2929 / 0.1² = 229.9 tasks.
test('a trial too small for the gap on the board says how many tasks that would take', () => {
  const taskIds = Array.from({ length: 100 }, (_, task) => `t${task}`);
  const solves = (from, to) => ({
    score: to - from,
    tasks: 100,
    perTask: {
      rates: taskIds.map((_, task) => Number(task >= from && task < to)),
      attempts: null,
      costs: null,
    },
  });
  const report = inventedReport([solves(0, 50), solves(10, 70)], { board: { taskIds } });
  const plan = { ...NEW_PLAN, baseline: 'A', challengers: ['B'], attempts: 1 };
  const reach = (tasks) => reachOf(plan, tasks, basisFor(plan, report), report.thresholds);
  expect(reach(40).figures).toMatchObject({ shortfall: { gap: 10, tasks: 230, over: false } });
  expect(reach(230).figures).toMatchObject({ shortfall: null });
  expect(reach(9).reason).toBe('tooFewTasks');
});

describe.skipIf(!hasSharedData)('the reference sizes', () => {
  test('are the fewest tasks that reach their gaps', () => {
    const { plan } = sharedJson('reference.json');
    expect(plan).toHaveLength(2);
    for (const { variance, margin, tasks } of plan) {
      expect(sampleSize(variance, margin)).toBe(tasks);
      expect(smallestGap(variance, tasks)).toBeLessThanOrEqual(margin);
      expect(smallestGap(variance, tasks - 1)).toBeGreaterThan(margin);
    }
  });
});

test('a size that would need an advantage of over 100 points confirms nothing', () => {
  expect(reachOf({ ...NEW_PLAN, margin: 90, attempts: 1 }, 10, NO_BASIS, DEFAULT_THRESHOLDS).reason).toBe(
    'outOfReach',
  );
});

// The lead is 280.16 × √((0.115 + 0.132 / attempts) / tasks), and one attempt by both costs $4.
describe('the size for a budget', () => {
  const plan = { ...NEW_PLAN, challengers: ['A'] };
  const basis = { ...NO_BASIS, attemptCost: 4 };

  test.each([
    [400, 200, { tasks: 50, attempts: 2, cost: 400, confirms: 16.86 }],
    [400, 25, { tasks: 25, attempts: 4, cost: 400, confirms: 21.56 }],
    [400, 45, { tasks: 45, attempts: 2, cost: 360, confirms: 17.77 }],
  ])('of $%i, with %i tasks to draw on', (budget, most, { confirms, ...size }) => {
    expect(sizeForBudget(plan, basis, budget, 10, most)).toEqual({
      ...size,
      confirms: expect.closeTo(confirms, 1),
    });
  });

  test('is none where a verdict is out of reach, or the cost is unknown', () => {
    expect(sizeForBudget(plan, basis, 79, 10, 200)).toBeNull();
    expect(sizeForBudget(plan, basis, 400, 10, 9)).toBeNull();
    expect(sizeForBudget(plan, NO_BASIS, 400, 10, 200)).toBeNull();
  });
});
