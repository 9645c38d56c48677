import { expect, test } from 'vitest';
import { choiceProblem, departureFrom } from './known-models';

test.each([
  ['claude-sonnet-4-5', 'claude-sonnet-4-5-20250929'],
  ['claude-opus-4-6[1m]', 'claude-opus-4-6'],
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'claude-sonnet-4-5-20250929'],
  ['claude-sonnet-4-5@20250929', 'claude-sonnet-4-5'],
  ['gpt-5.5', 'gpt-5.5-2026-04-23'],
])('%s is the model that answers as %s', (model, used) => {
  expect(departureFrom({ model, effort: null }, { models: [used], effort: 'high' })).toBeUndefined();
});

test.each([
  ['claude-opus-5', 'claude-opus-5-6'],
  ['gpt-6-sol', 'gpt-6.2-sol'],
  ['deepseek-v3', 'deepseek-v4'],
])('%s is not %s', (model, used) => {
  expect(departureFrom({ model, effort: null }, { models: [model, used] })).toBe(
    `ran as ${used}, not as locked`,
  );
});

test('another effort than the locked one is named', () => {
  expect(departureFrom({ model: 'm', effort: 'xhigh' }, { effort: 'high' })).toContain('at high effort');
});

test('an alias is refused, with the id that it stands for', () => {
  const known = [{ id: 'claude-sonnet-5-6', alias: 'sonnet', efforts: [] }];
  expect(choiceProblem('Claude Code', { model: 'sonnet', effort: null }, known).remedy).toBe(
    'Did you mean claude-sonnet-5-6?',
  );
});
