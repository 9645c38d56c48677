import { expect, test } from 'vitest';
import { goTestOutput, readGoTest } from './go-test';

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

test('the log gets a failure’s words and a build’s errors, and nothing from a JUnit file', () => {
  const events = [
    { Action: 'output', Package: 'shop', Test: 'TestTax', Output: '=== RUN   TestTax\n' },
    { Action: 'output', Package: 'shop', Test: 'TestTax', Output: '    tax_test.go:9: got "<1>"\n' },
    { Action: 'output', Package: 'shop', Test: 'TestSum', Output: '--- PASS: TestSum (0.00s)\n' },
    { Action: 'fail', Package: 'shop', Test: 'TestTax' },
    { Action: 'build-output', ImportPath: 'shop/till', Output: 'till.go:3: undefined: x\n' },
  ].map((event) => JSON.stringify(event));
  expect(goTestOutput([...events, 'FAIL shop/doc [build failed]\n'].join('\n'))).toBe(
    '    tax_test.go:9: got "<1>"\ntill.go:3: undefined: x\nFAIL shop/doc [build failed]\n',
  );
  expect(goTestOutput('<testsuite>\n<testcase name="a"/>\n</testsuite>')).toBe('');
});
