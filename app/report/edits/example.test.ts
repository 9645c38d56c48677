import { expect, test } from 'vitest';
import { savedOf } from '../../../testing/reports';
import { exampleReport } from './example';

test('the example weighs current models, each with a bill, and asks for a trial', () => {
  const { report, results } = savedOf(exampleReport('2026-12-25'));
  const { action, options, entrants } = results.decision;
  expect(report.costing).toMatchObject({ monthlySpend: 40_000, fixedSpend: 10_000 });
  expect(options.map(({ name, bill }) => [name, bill.band !== null])).toEqual([
    ['Claude Opus 5.5', false],
    ['GPT-6.2 Sol', true],
    ['Gemini 4 Carbon', true],
    ['Claude Sonnet 5.5', true],
  ]);
  expect(action).toBe('trial');
  expect(entrants.slice(0, 2)).toEqual(['GPT-6.2 Sol', 'Gemini 4 Carbon']);
});
