import { expect, test } from 'vitest';
import { readGoTest } from './go-test';

const lines = (...events) =>
  events.map(([Action, Test, Package = 'shop']) => JSON.stringify({ Action, Package, Test })).join('\n');
const read = (text) => Object.fromEntries(readGoTest(text, (id) => id) ?? []);

test('a red test leaves the results of the others in its package', () => {
  const text = lines(
    ['start'],
    ['run', 'TestTax'],
    ['run', 'TestTax/zero'],
    ['pass', 'TestTax/zero'],
    ['output', 'TestTax'],
    ['fail', 'TestTax'],
    ['skip', 'TestSlow'],
    ['pass', 'TestTax', 'shop/till'],
    ['fail'],
  );
  expect(read(`# shop/doc\nFAIL shop/doc [build failed]\n${text}\n{"Action":"pa`)).toEqual({
    'shop > TestTax': 'failed',
    'shop > TestTax/zero': 'passed',
    'shop > TestSlow': 'skipped',
    'shop/till > TestTax': 'passed',
  });
});

test('a test that never ends, or that fails once, has failed', () => {
  expect(read(lines(['fail', 'TestA'], ['run', 'TestA'], ['pass', 'TestA'], ['run', 'TestB']))).toEqual({
    'shop > TestA': 'failed',
    'shop > TestB': 'failed',
  });
});

test.each(['', '<testsuite/>', lines(['start'], ['fail'])])('%j holds no test', (text) => {
  expect(readGoTest(text, (id) => id)).toBeNull();
});
