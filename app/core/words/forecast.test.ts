import { expect, test } from 'vitest';
import { DEFAULT_COSTING } from '../model/costing';
import { forecastWords } from './forecast';

const before = { option: 'Alder', monthly: 40_000 };
const forecast = { option: 'Birch', monthly: 30_300, band: { low: 20_150, high: 50_600 }, before };

test.each([
  [19_999, 'The real bill is $19,999, below'],
  [41_250, 'The real bill is $41,250, within'],
  [60_001, 'The real bill is $60,001, above'],
])('a real bill of %d stands beside the forecast', (monthlySpend, start) => {
  expect(forecastWords({ ...DEFAULT_COSTING, monthlySpend }, forecast)).toBe(
    `${start} the forecast of $20,000 to $51,000. It was $40,000 with Alder.`,
  );
});

test('a move that nothing priced still keeps the typed bill', () => {
  expect(forecastWords(DEFAULT_COSTING, { ...forecast, monthly: null, band: null })).toBe(
    'Nothing priced Birch at the switch, so today’s bill is unknown. It was $40,000 with Alder.',
  );
});
