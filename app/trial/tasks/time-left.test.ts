import { expect, test } from 'vitest';
import { secondsLeft } from './time-left';

test('the time left is unknown at first, and then follows the pace', () => {
  expect(secondsLeft({ held: 1, dropped: 0, open: 39, spares: 50 }, 30)).toBeNull();
  expect(secondsLeft({ held: 10, dropped: 0, open: 30, spares: 50 }, 100)).toBe(300);
});

test('it counts the stand-ins to come, but no more than there are', () => {
  expect(secondsLeft({ held: 4, dropped: 5, open: 6, spares: 50 }, 90)).toBe(120);
  expect(secondsLeft({ held: 4, dropped: 5, open: 6, spares: 1 }, 90)).toBe(70);
});
