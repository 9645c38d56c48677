import { expect, test } from 'vitest';
import { readOutcome } from '../agents/outcome';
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

test.each([
  ['Too many requests', true],
  ['insufficient_quota', false],
])('whether a 429 that says "%s" is waited for is %s', (result, isWaitedFor) => {
  const log = JSON.stringify({ type: 'result', is_error: true, api_error_status: 429, result });
  const agent = { kind: 'preset', preset: 'claude-code', model: 'alder-2', effort: null };
  const outcome = readOutcome(agent, { exitCode: 1, timedOut: false, log, isCut: false });
  expect([outcome.end, isRateLimit(outcome)]).toEqual(['fault', isWaitedFor]);
});
