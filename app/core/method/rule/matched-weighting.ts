import type { Weighting } from '../../findings/checks';
import type { Dimension } from '../../findings/standing';
import type { CheckResult } from '../../model/board-entry';
import { reaches, type Thresholds } from '../../model/thresholds';
import type { Observation } from './check';
import { hasEnoughCoverage, type Match } from './matched';
import { LEAST_CELL_TASKS } from './matched-cells';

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
