import { least, marginInterval, mean } from '../../core/stats';
import type { Attempt } from '../attempts/attempt';
import { asGraded, tallyTasks } from './attempts';
import type { CandidateResult, Comparison } from './findings';

export interface Arm {
  result: CandidateResult;
  /** On the tasks that decide. */
  attempts: readonly Attempt[];
}

export interface ComparisonRule {
  margin: number;
  confidence: number;
  fewestTasks: number;
}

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
  // The side with fewer attempts a task sets how coarse a difference can be.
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

const undeterminedAsFailed = (attempt: Attempt) =>
  attempt.outcome === 'undetermined' ? false : asGraded(attempt);

export function compareArms(
  baseline: Arm,
  challenger: Arm,
  { margin, confidence, fewestTasks }: ComparisonRule,
): Comparison {
  const names = { baseline: baseline.result.name, challenger: challenger.result.name };
  const nothing = { ...names, sharedTasks: 0, margin: null, interval: null };
  const broken = [challenger.result, baseline.result].flatMap(({ name, finding }) =>
    finding ? [{ name, finding }] : [],
  );
  if (broken.length > 0)
    return { ...nothing, verdict: 'invalid', finding: { reason: 'notValid', figures: { broken } } };
  const found = leadOf(baseline.attempts, challenger.attempts, asGraded, confidence);
  if (!found)
    return { ...nothing, verdict: 'inconclusive', finding: { reason: 'noSharedTask', figures: names } };

  const end = (verdict: Comparison['verdict'], finding: Comparison['finding']): Comparison => ({
    ...names,
    ...found,
    verdict,
    finding,
  });
  const figures = { required: margin };
  if (found.sharedTasks < fewestTasks)
    return end('inconclusive', { reason: 'tooFewTasks', figures: { fewestTasks } });
  if (found.interval.high < margin) return end('refuted', { reason: 'ruledOut', figures });
  if (found.interval.low <= margin) return end('inconclusive', { reason: 'undecided', figures });
  const atWorst =
    leadOf(baseline.attempts, challenger.attempts, undeterminedAsFailed, confidence)?.interval.low ?? -100;
  return atWorst > margin
    ? end('supported', { reason: 'shown', figures })
    : end('inconclusive', {
        reason: 'restsOnUndetermined',
        figures: { ...figures, challenger: names.challenger, atWorst },
      });
}
