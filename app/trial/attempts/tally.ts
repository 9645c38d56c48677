import type { Attempt } from './attempt';

export interface TaskTally {
  passes: number;
  attempts: number;
}

/** Passes and attempts by task, over the attempts for which `passed` gives an answer. */
export function tallyTasks(
  attempts: readonly Attempt[],
  passed: (attempt: Attempt) => boolean | null,
): Map<string, TaskTally> {
  const tallies = new Map<string, TaskTally>();
  for (const attempt of attempts) {
    const result = passed(attempt);
    if (result === null) continue;
    const tally = tallies.get(attempt.task) ?? { passes: 0, attempts: 0 };
    tallies.set(attempt.task, { passes: tally.passes + Number(result), attempts: tally.attempts + 1 });
  }
  return tallies;
}

export const asGraded = ({ outcome }: Attempt): boolean | null =>
  outcome === 'pass' ? true : outcome === 'fail' ? false : null;

export const ratesOf = (tallies: Map<string, TaskTally>): number[] =>
  [...tallies.values()].map(({ passes, attempts }) => passes / attempts);
