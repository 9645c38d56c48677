// How far back tasks are drawn from. Recent changes are most like today's work, and most likely still to build.
import type { TaskDetails } from '../plan/plan';

const YEAR = 365.25 * 86_400_000;

/** Gives a change's age in years, counted from the newest of these changes in its repository. */
export function agesAmong(changes: readonly TaskDetails[]): (change: TaskDetails) => number {
  const timeOf = ({ landedOn }: TaskDetails) => (landedOn ? Date.parse(landedOn) : 0);
  const newest = new Map<string, number>();
  for (const change of changes)
    newest.set(change.repository, Math.max(newest.get(change.repository) ?? 0, timeOf(change)));
  return (change) => ((newest.get(change.repository) ?? 0) - timeOf(change)) / YEAR;
}

export const landedSince = (changes: readonly TaskDetails[], since = ''): TaskDetails[] =>
  changes.filter(({ landedOn = since }) => landedOn >= since);

/** The age of the oldest change to draw from: one year, or more where that holds fewer than `needed`. */
export const reachFor = (ages: number[], needed: number): number =>
  Math.max(1, ...ages.toSorted((a, b) => a - b).slice(0, needed));
