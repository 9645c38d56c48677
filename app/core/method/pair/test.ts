import type { PairTest } from '../../findings/pair-test';
import type { Board, Correction, PerTask, Row } from '../../model/board';
import { greatest, type Interval, marginInterval, mcnemar, mean, predictionRange } from '../../stats';
import { allPairs, countCommon, countWins, packOutcomes } from './all-pairs';
import { sumDifferences } from './differences';
import { repositoryOf } from './repository';

/** The chance allowed that any pair of a board is told apart falsely. */
export const HOLM_LEVEL = 0.05;

function correct(rows: readonly Row[]): Correction {
  const pairs = allPairs(rows);
  if (!pairs) {
    // Too many to try: Bonferroni's cutoff, which never separates a pair that Holm's would not.
    const tested = rows.filter((row) => row.perTask).length;
    const count = (tested * (tested - 1)) / 2;
    return { pairs: count, cutoff: HOLM_LEVEL / count };
  }
  const separated = pairs.filter(({ holm }) => holm <= HOLM_LEVEL).map(({ p }) => p);
  return { pairs: pairs.length, cutoff: separated.length > 0 ? greatest(separated) : null };
}

const computed = new WeakMap<readonly Row[], Correction>();

/** Worked out on first use, since it has to test every pair of the board. */
export function correctionOf({ rows, withheld }: Board): Correction {
  const correction = withheld?.correction ?? computed.get(rows) ?? correct(rows);
  computed.set(rows, correction);
  return correction;
}

/** The cutoff is some pair's own p, and may have been saved by a machine that rounds its last digits otherwise. */
const separates = ({ cutoff }: Correction, p: number): boolean =>
  cutoff !== null && p <= cutoff * (1 + 1e-12);

const inPoints = ({ low, high }: Interval): Interval => ({ low: 100 * low, high: 100 * high });

const parsed = new WeakMap<readonly string[], (string | null)[]>();

function repositoriesOf(taskIds: readonly string[]): (string | null)[] {
  const names = parsed.get(taskIds) ?? taskIds.map(repositoryOf);
  parsed.set(taskIds, names);
  return names;
}

function outcomesOf(first: PerTask, second: PerTask): PairTest['outcomes'] {
  const [a, b] = [packOutcomes(first), packOutcomes(second)];
  if (!a || !b) return null;
  const [both, neither] = [countCommon(a.passed, b.passed), countCommon(a.failed, b.failed)];
  return { both, won: countWins(a, b), lost: countWins(b, a), neither };
}

function byRepository(groups: Map<string | null, number[]>, attempts: number) {
  // A breakdown that left some tasks out would not add up to the margin.
  const known = groups.has(null) ? [] : [...groups];
  const range = predictionRange(known.map(([, differences]) => differences));
  return {
    repositories: known
      .map(([name, differences]) => ({
        name: name ?? '',
        tasks: differences.length,
        margin: 100 * mean(differences),
        interval: inPoints(marginInterval(differences, attempts)),
      }))
      .sort((a, b) => b.tasks - a.tasks || (a.name < b.name ? -1 : 1)),
    nextRepository: range && { range: inPoints(range), tau: 100 * range.tau },
  };
}

/** Two rows, by key, task by task. Null if either has no per-task results, or they share no task. */
export function testPair(board: Board, rows: readonly Row[], a: string, b: string): PairTest | null {
  const [first, second] = [a, b].map((key) => rows.find((row) => row.key === key)?.perTask);
  if (!first || !second) return null;
  const names = repositoriesOf(board.taskIds);
  const differences: number[] = [];
  const groups = new Map<string | null, number[]>();
  const { count, total, attempts } = sumDifferences(first, second, (difference, task) => {
    differences.push(difference);
    const name = names[task] ?? null;
    const group = groups.get(name);
    if (group) group.push(difference);
    else groups.set(name, [difference]);
  });
  if (count === 0) return null;
  const outcomes = outcomesOf(first, second);
  const interval = marginInterval(differences, attempts);
  const p = outcomes ? mcnemar(outcomes.won, outcomes.lost) : interval.p;
  const correction = correctionOf(board);
  return {
    tasks: count,
    outcomes,
    margin: (100 * total) / count,
    interval: inPoints(interval),
    p,
    separated: separates(correction, p),
    boardPairs: correction.pairs,
    ...byRepository(groups, attempts),
  };
}
