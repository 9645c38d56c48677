import { expect, test } from 'vitest';
import { isRateLimit, RateLimits } from './rate-limits';

const HOUR = 3_600_000;

test('only a rate limit is waited for', () => {
  const causes = ['rate limit', 'Rate-limited', 'no login', 'out of credit', 'provider error'];
  expect(causes.filter((cause) => isRateLimit({ end: 'fault', cause }))).toEqual(causes.slice(0, 2));
});

test('the wait lasts until the time that the agent names, though another attempt ends well meanwhile', () => {
  const limits = new RateLimits();
  limits.hit('Old', 0, 5 * HOUR);
  limits.hit('Old', 1);
  limits.clear('Old', 2);
  expect(limits.waitAt(5 * HOUR - 1)).toEqual({ candidate: 'Old', until: 5 * HOUR });
  expect(limits.waitAt(5 * HOUR)).toBeUndefined();
});

test('with no time named, the wait doubles up to five minutes, and is given up after a day', () => {
  const limits = new RateLimits();
  const waits = [];
  let now = 0;
  while (limits.hit('Old', now) && limits.hit('Old', now)) {
    const { until } = limits.waitAt(now);
    waits.push((until - now) / 1000);
    now = until;
  }
  expect(waits.slice(0, 7)).toEqual([10, 20, 40, 80, 160, 300, 300]);
  expect(Math.floor(now / HOUR)).toBe(25);
});
