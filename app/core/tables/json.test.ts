import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../base';
import { parseJson } from './json';

const nested = (depth, inner) => `${'['.repeat(depth)}${inner}${']'.repeat(depth)}`;

test('a bare NaN is null wherever it stands, and text that only looks like JSON stays text', () => {
  const text = fc
    .array(fc.constantFrom('NaN', '"', '\\', '{', '}', '[', ',', ' ', 'a'))
    .map((parts) => parts.join(''));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constant(null),
      text,
      fc.array(tie('value')),
      fc.dictionary(text, tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, (data) => {
      const written = JSON.stringify(data, null, 1);
      expect(parseJson('a.json', written.replaceAll('null', 'NaN'))).toEqual(JSON.parse(written));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a small object counts as a level, and as one record of a list', () => {
  expect(() => parseJson('a.json', nested(LIMITS.nesting - 1, '{"a":1}'))).not.toThrow();
  expect(() => parseJson('a.json', nested(LIMITS.nesting, '{"a":1}'))).toThrow(/nested/);
  const list = (count) => `[${Array(count).fill('{"a":1,"b":2}').join()}]`;
  expect(parseJson('a.json', list(LIMITS.records))).toHaveLength(LIMITS.records);
  expect(() => parseJson('a.json', list(LIMITS.records + 1))).toThrow(/1,000,000/);
});
