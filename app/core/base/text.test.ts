import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCompact, formatCount } from './text';

test('counts and medians are written as Intl writes them', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(1, 2, 3, 8), (count, parts) => {
      expect(formatCount(count / parts)).toBe((count / parts).toLocaleString('en-US'));
    }),
  );
});

test('short figures are written as Intl writes them', () => {
  const intl = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
  const figures = fc.tuple(fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: -4, max: 10 }));
  fc.assert(
    fc.property(figures, ([digits, power]) => {
      const value = Number(`${digits}e${power}`);
      expect(formatCompact(value)).toBe(intl.format(value));
    }),
    { seed: 1, numRuns: 3000, examples: [[[9995, 2]], [[1005, -3]], [[0, 0]]] },
  );
});
