import { expect, test } from 'vitest';
import { analyze } from '../../core/decision/analyze';
import { exampleEvidence } from './example';

test('the example has a board that carries over, and two priors', () => {
  const { boards } = analyze(exampleEvidence('2026-12-25'));
  expect(boards.map(({ verdict, rows }) => [verdict, rows.length])).toEqual([
    ['shortlist', 34],
    ['prior', 70],
    ['prior', 65],
  ]);
});
