import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workLine } from '../../../testing/journal';
import { Spending } from './budget';

function after(works, open = 0) {
  const spending = new Spending();
  spending.open = works.length + open;
  spending.killed = open;
  works.forEach((work, before) => spending.add(workLine({}, before + 1, work)));
  return spending;
}

test('the usual cost is unknown until a try has worked and given one', () => {
  const spending = after([{}, { end: 'fault', cost: 1 }]);
  expect([spending.usualCost, spending.spent, spending.worked, spending.uncosted]).toEqual([null, 1, 1, 1]);
});

test('a fault is paid for, but does not lower the usual cost', () => {
  const spending = after([{ cost: 2 }, { cost: 4 }, { end: 'fault', cost: 0.5 }]);
  expect([spending.spent, spending.usualCost]).toEqual([6.5, 3]);
});

test('a try with no cost counts by its length, and one that never ended as a usual one', () => {
  const works = [
    { cost: 2, seconds: 20 },
    { end: 'timed-out', seconds: 300 },
  ];
  expect(after(works, 1).likelySpent).toBeCloseTo(2 + 30 + 2);
});

test('the likely spend is never below the known, and does not depend on the order of the tries', () => {
  const anyWork = fc.record({
    end: fc.constantFrom('finished', 'timed-out', 'fault', 'died'),
    seconds: fc.nat(1800),
    cost: fc.option(fc.integer({ min: 1, max: 50 }), { nil: undefined }),
  });
  fc.assert(
    fc.property(fc.array(anyWork), fc.nat(3), (works, open) => {
      const { spent, likelySpent } = after(works, open);
      expect(spent).toBe(works.reduce((total, { cost = 0 }) => total + cost, 0));
      expect(likelySpent).toBeGreaterThanOrEqual(spent);
      expect(after(works.toReversed(), open).likelySpent).toBe(likelySpent);
    }),
    { seed: 1 },
  );
});
