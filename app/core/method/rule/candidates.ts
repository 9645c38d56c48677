import { compareText, memoizeByText } from '../../base';
import type { Row } from '../../model/board';
import type { Filters } from '../../model/board-entry';
import { exceeds } from '../../model/thresholds';
import { greatest, least } from '../../stats';

/** "mini-SWE-agent" and "Mini SWE Agent" are one harness. */
export const harnessKey = memoizeByText((name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));

export const sameHarness = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && harnessKey(a) === harnessKey(b);

export const countsDiffer = (a: number, b: number, gap: number): boolean =>
  exceeds(1 - Math.min(a, b) / Math.max(a, b), gap);

/** The stated task counts behind the scores. */
export const taskCounts = (rows: readonly Row[]): number[] =>
  rows.flatMap(({ score, tasks }) => (score === null || tasks === null ? [] : tasks));

export function taskSetsDiffer(rows: readonly Row[], gap: number): boolean {
  const counts = taskCounts(rows);
  return counts.length > 1 && countsDiffer(least(counts), greatest(counts), gap);
}

export function passesFilters(row: Row, filters: Filters, taskSetGap: number): boolean {
  const { harness, attempts, tasks } = filters;
  return (
    (harness === null || sameHarness(row.harness, harness)) &&
    (attempts === null || row.attempts === attempts) &&
    // Counting down from the largest keeps any two of the rows let through within the gap.
    (tasks === null ||
      (row.tasks !== null && row.tasks <= tasks && !countsDiffer(row.tasks, tasks, taskSetGap))) &&
    (!filters.verified || row.verified === true) &&
    (!filters.openWeights || row.openWeights === true)
  );
}

export interface Tally {
  value: string;
  count: number;
}

/** The distinct stated values, commonest first. Values with one key count as one, under their first spelling. */
export function tally(values: readonly (string | null)[], keyOf = (value: string) => value): Tally[] {
  const found = new Map<string, Tally>();
  for (const value of values) {
    if (value === null) continue;
    const key = keyOf(value);
    const known = found.get(key) ?? { value, count: 0 };
    found.set(key, { value: value < known.value ? value : known.value, count: known.count + 1 });
  }
  return [...found.values()].sort((a, b) => b.count - a.count || compareText(a.value, b.value));
}

export const harnessesOf = (rows: readonly Pick<Row, 'harness'>[]): Tally[] =>
  tally(
    rows.map((row) => row.harness),
    harnessKey,
  );

export const attemptsOf = (rows: readonly Row[]): Tally[] => tally(rows.map((row) => row.attempts));

/** The one value that every row states; null where they differ, or some state none. */
export function sharedByAll(rows: readonly Row[], tallyOf: (rows: readonly Row[]) => Tally[]): string | null {
  const [commonest] = tallyOf(rows);
  return commonest?.count === rows.length ? commonest.value : null;
}
