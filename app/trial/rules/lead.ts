import { least, marginInterval, mean } from '../../core/stats';
import type { Attempt } from '../attempts/attempt';
import { asGraded, tallyTasks } from '../attempts/tally';

/** The challenger's rate less the baseline's, in points, on the tasks graded for both. */
export function leadOf(
  baseline: readonly Attempt[],
  challenger: readonly Attempt[],
  passed: typeof asGraded,
  confidence: number,
) {
  const theirs = tallyTasks(baseline, asGraded);
  const shared = [...tallyTasks(challenger, passed)].flatMap(([task, ours]) => {
    const other = theirs.get(task);
    return other ? [{ ours, other }] : [];
  });
  if (shared.length === 0) return null;
  const differences = shared.map(
    ({ ours, other }) => ours.passes / ours.attempts - other.passes / other.attempts,
  );
  // The arm with fewer attempts a task sets how coarse a difference can be.
  const attempts = least([
    mean(shared.map(({ ours }) => ours.attempts)),
    mean(shared.map(({ other }) => other.attempts)),
  ]);
  const { low, high } = marginInterval(differences, attempts, confidence);
  return {
    sharedTasks: shared.length,
    margin: 100 * mean(differences),
    interval: { low: 100 * low, high: 100 * high },
  };
}
