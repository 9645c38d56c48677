import { expect, test } from 'vitest';
import { stakesOf } from './stakes';

test.each([
  [500, 2000, 'could save up to $6,000 or add up to $12,000'],
  [1000 + 1e-12, 3000, 'could add up to $24,000'],
  [250, 1000, 'could save up to $9,000'],
  [250, 500, 'should save $6,000 to $9,000'],
])('against $1,000 a month, a bill of $%d to $%d is said for a year', (low, high, words) => {
  const options = [
    { name: 'Old', bill: { monthly: 1000, band: null } },
    { name: 'New', bill: { monthly: (low + high) / 2, band: { low, high } } },
  ];
  const decision = { action: 'trial', today: 'Old', entrants: ['New'], options };
  expect(stakesOf({ decision, report: { costing: {} } })).toEqual([
    'Today we pay $1,000 a month, or $12,000 a year.',
    `New ${words} a year.`,
  ]);
});
