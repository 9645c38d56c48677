import type { BoardAnalysis } from '../../findings/board';
import type { Weighting } from '../../findings/checks';
import type { Dimension, MatchBasis, Standing } from '../../findings/standing';
import type { Board } from '../../model/board';
import type { CheckResult } from '../../model/board-entry';
import { reaches, type Thresholds } from '../../model/thresholds';
import type { WorkShape } from '../../profile';
import { greatest, least, reweight, sum } from '../../stats';
import type { Observation } from './check';
import {
  type CellResults,
  coveredCells,
  LEAST_CELL_TASKS,
  talliesOf,
  taskCells,
  type WorkCell,
} from './matched-cells';
import type { Scored } from './rescore';

/** The candidates reweighted to the user's work. */
export interface Match extends MatchBasis {
  /** Every candidate, with no score where it has no breakdown. `tasks` is the effective count. */
  rows: Scored[];
}

/** Removes the figures for the whole run, which do not apply to a subset of its tasks. */
const stripped = (row: Scored): Scored => ({
  ...row,
  score: null,
  tasks: null,
  passes: null,
  spread: null,
  perTask: null,
  firstTry: null,
  costPerTask: null,
  tokensPerTask: null,
  publishedScore: row.publishedScore ?? row.score,
});

function matchRow(
  row: Scored,
  tallies: ReadonlyMap<string, CellResults> | undefined,
  cells: readonly WorkCell[],
) {
  const strata = cells.flatMap(({ key, weight }) => {
    const tally = tallies?.get(key);
    return tally && tally.tasks >= LEAST_CELL_TASKS ? [{ ...tally, weight }] : [];
  });
  // Rows on different cells could not be compared.
  if (strata.length === 0 || strata.length < cells.length) return { row: stripped(row), used: 0 };
  const { rate, effectiveTasks } = reweight(strata);
  const cost = strata.every((each) => each.cost !== null)
    ? sum(strata.map((each) => each.weight * (each.cost ?? 0))) / sum(strata.map(({ weight }) => weight))
    : 0;
  return {
    row: { ...stripped(row), score: 100 * rate, tasks: effectiveTasks, costPerTask: cost > 0 ? cost : null },
    used: sum(strata.map(({ tasks }) => tasks)),
  };
}

function matchBy(by: Dimension[], rows: readonly Scored[], board: Board, work: WorkShape): Match | null {
  const ofTasks = taskCells(board, by);
  const tallies = rows.map((row) => talliesOf(row, ofTasks, by));
  if (tallies.every(({ size }) => size === 0)) return null;
  const cells = coveredCells(work, by, (key) => greatest(tallies.map((each) => each.get(key)?.tasks ?? 0)));
  const matched = rows.map((row, index) => matchRow(row, tallies[index], cells));
  const scored = matched.filter(({ used }) => used > 0);
  const fewest = (counts: number[]) => (counts.length > 0 ? least(counts) : 0);
  return {
    by,
    covered: scored.length > 0 ? Math.min(1, sum(cells.map(({ weight }) => weight))) : 0,
    effectiveTasks: fewest(scored.map(({ row }) => row.tasks ?? 0)),
    tasks: fewest(scored.map(({ used }) => used)),
    languages: [...new Set(cells.flatMap(({ language }) => language ?? []))],
    rows: matched.map(({ row }) => row),
  };
}

/** Matches on language and size, or on whichever both sides know. Null where there is no breakdown to use. */
export function matchOf(
  rows: readonly Scored[],
  board: Board,
  { work, thresholds, sizeFails }: { work: WorkShape; thresholds: Thresholds; sizeFails: boolean },
): Match | null {
  if (!board.taskShapes && !rows.some((row) => row.byLanguage)) return null;
  const on = (...by: Dimension[]) => matchBy(by, rows, board, work);
  const bySize = work.sizes !== null && !work.doubts.sizes;
  const both = bySize && work.cells && on('language', 'size');
  if (both && (sizeFails || reaches(both.covered, thresholds.matchedCover))) return both;
  return (work.languages && on('language')) ?? (bySize ? on('size') : null);
}

/** Whether the match covers enough of the user's work, with enough tasks, to base a verdict on. */
export const hasEnoughCoverage = (
  { covered, effectiveTasks }: Pick<Match, 'covered' | 'effectiveTasks'>,
  { matchedCover, matchedTasks }: Thresholds,
): boolean => covered > 0 && reaches(covered, matchedCover) && reaches(effectiveTasks, matchedTasks);

/** The rows, each with its score in the other view. */
export function withOtherView(
  rows: readonly Standing[],
  others: readonly Standing[],
  matched: boolean,
): Standing[] {
  const scores = new Map(others.map(({ key, score }) => [key, score]));
  return rows.map((row) => ({
    ...row,
    tasks: row.tasks && Math.floor(row.tasks + 1e-9),
    view: { matched, otherScore: scores.get(row.key) ?? null },
  }));
}

/** Both standings, whichever was judged. `matched` is empty where there is none. */
export function viewsOf({ rows, matching }: Pick<BoardAnalysis, 'rows' | 'matching'>) {
  return matching?.judged
    ? { published: matching.otherRows, matched: rows }
    : { published: rows, matched: matching?.otherRows ?? [] };
}

/** The points that a row gains on work like the user's; null where it has no breakdown. */
export function matchedScoreChange({ score, view }: Standing): number | null {
  if (!view || score === null || view.otherScore === null) return null;
  return view.matched ? score - view.otherScore : view.otherScore - score;
}

export const matchingFixes = (match: Match, dimension: Dimension, thresholds: Thresholds): boolean =>
  match.by.includes(dimension) && hasEnoughCoverage(match, thresholds);

function weightingOf(match: Match, dimension: Dimension, thresholds: Thresholds): Weighting {
  const { by, covered, effectiveTasks, tasks, languages } = match;
  const { matchedCover, matchedTasks } = thresholds;
  if (matchingFixes(match, dimension, thresholds))
    return { reason: 'rescued', figures: { by, covered, effectiveTasks, tasks, languages } };
  if (!by.includes(dimension)) return { reason: 'no-breakdown', figures: {} };
  if (covered === 0) return { reason: 'no-like-tasks', figures: { leastTasks: LEAST_CELL_TASKS } };
  return reaches(covered, matchedCover)
    ? { reason: 'too-few-tasks', figures: { effectiveTasks, needed: matchedTasks } }
    : { reason: 'covers-too-little', figures: { covered, needed: matchedCover } };
}

/** The result of a check on language or size, where a failure becomes a caution if weighting to the user's work fixes it. */
export function afterMatching(
  result: CheckResult,
  dimension: Dimension,
  match: Match | null,
  thresholds: Thresholds,
): Pick<Observation, 'result' | 'thresholds'> & { weighting: Weighting | null } {
  if (result !== 'fail' || !match) return { result, weighting: null };
  const weighting = weightingOf(match, dimension, thresholds);
  return {
    result: weighting.reason === 'rescued' ? 'caution' : 'fail',
    thresholds: ['matchedCover', 'matchedTasks'],
    weighting,
  };
}
