import { expect, test } from 'vitest';
import { formatTranscript, stripControlCodes, truncateMiddle } from './receipt-text';

test('a long text keeps its start and its end, and accounts for the rest', () => {
  const text = `first${'.'.repeat(1_000_000)}last`;
  const { start, leftOut, end } = truncateMiddle(text);
  expect([start.slice(0, 5), end.slice(-4)]).toEqual(['first', 'last']);
  expect(start.length + leftOut + end.length).toBe(text.length);
  expect(leftOut).toBeGreaterThan(900_000);
  expect(truncateMiddle('short')).toEqual({ start: 'short', leftOut: 0, end: '' });
});

test('colours go, and characters that could hide text are shown', () => {
  expect(stripControlCodes('\u001b[31mred\u001b[0m\r\n[1m\ta\u202eb\u0007\n')).toBe('red\n[1m\ta�b�\n');
});

test('events become outlines, and other lines stay as they are', () => {
  expect(formatTranscript('{"type":"tool","item":{"output":"a\\nb\\n","code":0}}\n{cut short\nplain')).toBe(
    'type: tool\nitem:\n  output:\n    a\n    b\n  code: 0\n\n{cut short\nplain',
  );
});
