import type { PerTask } from '../../model/board';
import type { Moments } from '../../stats';

/** A's rate minus B's over the tasks that both ran, and the fewest attempts that either made at one of them. */
export function sumDifferences(
  a: PerTask,
  b: PerTask,
  visit?: (difference: number, task: number) => void,
): Moments & { attempts: number } {
  let [count, total, squares, attempts] = [0, 0, 0, Infinity];
  for (let task = 0; task < a.rates.length; task++) {
    const first = a.rates[task] ?? null;
    const second = b.rates[task] ?? null;
    if (first === null || second === null) continue;
    const difference = first - second;
    count += 1;
    total += difference;
    squares += difference * difference;
    attempts = Math.min(attempts, a.attempts?.[task] ?? 1, b.attempts?.[task] ?? 1);
    visit?.(difference, task);
  }
  return { count, total, squares, attempts: Math.max(1, attempts) };
}
