import { expect, it } from 'vitest';
import { ruleOf } from './plan-rule';

const AGENTS = { baseline: 'A', challenger: ['B'], agentCommand: ['A=true', 'B=true'] };

it('plans a race wherever Carryover runs the attempts', () => {
  expect(ruleOf(AGENTS).race).toEqual({ failureCost: 50, budget: null });
  expect(ruleOf({ ...AGENTS, failureCost: 20, budget: 300 }).race).toEqual({ failureCost: 20, budget: 300 });
  expect(ruleOf({ rule: 'race' }).race).toBeDefined();
});

it.each([{ rule: 'fixed' }, { attempts: 3 }, { margin: 0 }, { harness: 'Harbor' }, { overnight: true }])(
  'plans under the fixed rule for %o, and refuses a race with it',
  (flags) => {
    expect(ruleOf({ ...AGENTS, ...flags }).race).toBeUndefined();
    expect(() => ruleOf({ ...AGENTS, ...flags, failureCost: 20 })).toThrow('--failure-cost asks for a race');
  },
);

it('plans under the fixed rule with no agent to run', () => {
  expect(ruleOf({ baseline: 'A', challenger: ['B'], grading: 'pytest', budget: 800 }).race).toBeUndefined();
});

it('refuses what a race cannot take', () => {
  expect(() => ruleOf({ rule: 'race', margin: 5 })).toThrow('--rule race asks for a race');
  expect(() => ruleOf({ ...AGENTS, challenger: [...'BCDEFG'] })).toThrow('up to 5 challengers');
  expect(() => ruleOf({ ...AGENTS, tasks: 121 })).toThrow('up to 120 tasks');
  expect(
    ruleOf({ ...AGENTS, challenger: [...'BCDEFG'], tasks: 121, rule: 'fixed' }).challengers,
  ).toHaveLength(6);
});
