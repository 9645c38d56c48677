// The fixed rule: every planned attempt is run, and then each challenger's pass rate is compared with the baseline's.
import { sampleSize, smallestGap } from '../../core/stats';
import type { Attempt } from '../attempts/attempt';
import { asGraded } from '../attempts/tally';
import type { Comparison } from '../findings/analysis';
import { candidatesToRun } from '../plan/plan';
import { leadOf } from './lead';
import type { Arm, Rule } from './rule';

const ALPHA = 0.05;

/** Bonferroni's correction shares the chance of a false verdict among the challengers. */
const confidenceFor = (challengers: number): number => 1 - ALPHA / Math.max(1, challengers);

const undeterminedAsFailed = (attempt: Attempt) =>
  attempt.outcome === 'undetermined' ? false : asGraded(attempt);

function compareArms(
  baseline: Arm,
  challenger: Arm,
  { margin, confidence, fewestTasks }: { margin: number; confidence: number; fewestTasks: number },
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

export const fixed: Rule = {
  judge([baseline, ...challengers], plan, { fewestTrialTasks: fewestTasks }) {
    const terms = { margin: plan?.margin ?? 0, confidence: confidenceFor(challengers.length), fewestTasks };
    const comparisons = baseline ? challengers.map((arm) => compareArms(baseline, arm, terms)) : [];
    return { comparisons, confidence: terms.confidence };
  },
  whoStillRuns: candidatesToRun,
  size: ({ margin, challengers }, variance) => ({
    confirmableLead: (tasks) =>
      margin + 100 * smallestGap(variance, tasks, confidenceFor(challengers.length)),
    tasksFor: (points) => sampleSize(variance, points / 100, confidenceFor(challengers.length)),
  }),
};
