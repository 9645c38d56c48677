import { expect, test } from 'vitest';
import { withNumbers } from './attempt';

const attempt = (task, number?) => ({ candidate: 'A', task, number, outcome: 'pass' });
const numbers = (...attempts) => withNumbers(attempts).map(({ number }) => number);

test('attempts with no number are counted task by task', () => {
  expect(numbers(attempt('t1'), attempt('t2'), attempt('t1'))).toEqual([1, 1, 2]);
});

test('a number from the file is kept, and is never given twice', () => {
  expect(numbers(attempt('t1'), attempt('t1', 1), attempt('t1', 3), attempt('t1', 3))).toEqual([2, 1, 3, 4]);
});
