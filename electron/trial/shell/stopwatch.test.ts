import { afterEach, expect, test, vi } from 'vitest';
import { startStopwatch } from './stopwatch';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('an hour asleep leaves a command the rest of its time', () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  let slept = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + slept);
  const onLimit = vi.fn();
  const stopwatch = startStopwatch(60, onLimit);
  vi.advanceTimersByTime(20_000);
  slept = 3_600_000;
  vi.advanceTimersByTime(39_000);
  expect(onLimit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(onLimit).toHaveBeenCalled();
  expect(stopwatch.stop()).toBeCloseTo(60);
});
