import { groupBy } from '../../base';
import type { PerTask } from '../../model/board';
import { mean, sum } from '../../stats';

/** One row's attempts at one task. */
interface TaskAttempts {
  passed: number;
  attempts: number;
  /** Dollars an attempt. */
  cost: number | null;
}

/** By task id. */
export type TaskTallies = ReadonlyMap<string, TaskAttempts>;

/** The mean of the amounts that are known. Publishers write zero where they do not know one. */
export function meanKnown(amounts: (number | null | undefined)[]): number | null {
  const known = amounts.flatMap((amount) => (amount && amount > 0 ? [amount] : []));
  return known.length > 0 ? mean(known) : null;
}

export function tallyAttempts(all: { task: string; passed: boolean; cost?: number | null }[]): TaskTallies {
  const tallies = new Map<string, TaskAttempts>();
  for (const [task, own] of groupBy(all, (attempt) => attempt.task)) {
    const passed = own.filter((attempt) => attempt.passed).length;
    tallies.set(task, { passed, attempts: own.length, cost: meanKnown(own.map(({ cost }) => cost)) });
  }
  return tallies;
}

export const talliedTotals = (tallies: TaskTallies): { passed: number; attempts: number } => ({
  passed: sum(Array.from(tallies.values(), ({ passed }) => passed)),
  attempts: sum(Array.from(tallies.values(), ({ attempts }) => attempts)),
});

export const talliedTasks = (all: TaskTallies[]): string[] =>
  [...new Set(all.flatMap((tallies) => [...tallies.keys()]))].sort();

/** `absent` is the rate of a task with no attempt: 0 where the publisher counts it as failed. */
export function perTaskFrom(tallies: TaskTallies, taskIds: string[], absent: 0 | null = null): PerTask {
  const own = taskIds.map((id) => tallies.get(id));
  const attempts = own.map((tally) => tally?.attempts ?? 0);
  const costs = own.map((tally) => meanKnown([tally?.cost]));
  return {
    rates: own.map((tally) => (tally?.attempts ? tally.passed / tally.attempts : absent)),
    attempts: attempts.some((count) => count > 1) ? attempts : null,
    costs: costs.some((cost) => cost !== null) ? costs : null,
  };
}
