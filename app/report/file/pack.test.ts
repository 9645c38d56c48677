import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './layout';
import { packReport, unpackReport } from './pack';

const roundTrip = (value) => unpackReport('a.carryover', JSON.parse(layOut(packReport({ value })))).value;

test('any data comes back as it went in', () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true });
  const long = (item) => fc.array(item, { maxLength: 200, size: 'max' });
  const part = fc.oneof(
    long(fc.constantFrom(0, 1, null, 1 / 3, '1', true)),
    long(fc.option(number)),
    long(fc.nat(70)),
    long(fc.string({ unit: 'binary' })),
    fc.jsonValue(),
  );
  const key = fc.oneof(fc.string(), fc.constantFrom('$list', '$$list', '$', 'lists'));
  fc.assert(
    fc.property(fc.dictionary(key, part), (value) => {
      expect(JSON.stringify(roundTrip(value))).toBe(JSON.stringify(value));
    }),
  );
});

test('a shared list is stored once, and a result takes one character', () => {
  const rates = [...Array(19).fill(1), 0, null];
  expect(packReport({ a: rates, b: [...rates] })).toEqual({
    a: { $list: 0 },
    b: { $list: 0 },
    lists: [{ values: [1, 0, null], codes: '000000000000000000012' }],
  });
});

test.each([
  [{ a: { $list: 1 }, lists: [{ values: [] }] }, 'a: A value is missing or wrong here (it refers to a list'],
  [{ lists: [{ values: [0, 1], codes: '012' }] }, 'lists[0].codes'],
  [{ a: JSON.parse('['.repeat(101) + ']'.repeat(101)), lists: [] }, 'more than 100 levels'],
  [{ a: Array(1_000_001).fill(0), lists: [] }, 'more than 1,000,000 records'],
  [{ a: { $list: 0 }, lists: [{ values: ['x'.repeat(30_000)], codes: '0'.repeat(10_000) }] }, 'over 256 MB'],
])('damaged or oversized data is refused (%#)', (packed, message) => {
  expect(() => unpackReport('a.carryover', packed)).toThrow(message);
});
