import { expect, test } from 'vitest';
import { lockedPlan } from '../../../testing/trials';
import { hypothesisOf } from '../../trial/words/plan';
import { asDraft } from './lock-plan';

const { plan } = lockedPlan(1);

test('a plan is locked with a hypothesis', () => {
  expect(plan.hypothesis).toBe('New solves more of our tasks than Old.');
});

test('a reopened plan keeps only the user’s own hypothesis', () => {
  expect(hypothesisOf({ ...asDraft(plan), margin: 5 })).toBe('New is over 5 points ahead of Old.');
  expect(asDraft({ ...plan, hypothesis: 'Mine' }).hypothesis).toBe('Mine');
});
