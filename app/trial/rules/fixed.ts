// The fixed rule: every planned attempt is run, and then each challenger's pass rate is compared with the baseline's.
import { groupBy } from '../../core/base';
import { sampleSize, smallestGap } from '../../core/stats';
import type { Attempt } from '../attempts/attempt';
import { asGraded } from '../attempts/tally';
import type { Comparison, TrialDeparture } from '../findings/analysis';
import { attemptsEach, candidatesToRun, heldOut, type Plan } from '../plan/plan';
import { leadOf } from './lead';
import type { Arm, Rule } from './rule';
import { invalidComparison } from './validity';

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
  const invalid = invalidComparison(baseline, challenger);
  if (invalid) return invalid;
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

function coverage(candidate: string, attempts: readonly Attempt[], plan: Plan): TrialDeparture[] {
  if (attempts.length === 0) return [{ reason: 'noResults', figures: { candidate } }];
  const byTask = groupBy(attempts, ({ task }) => task);
  const tasksWhere = (test: (count: number) => boolean) =>
    heldOut(plan)
      .map(({ id }) => id)
      .filter((id) => test(byTask.get(id)?.length ?? 0));
  const planned = plan.attempts;
  const none = tasksWhere((count) => count === 0);
  const extra = tasksWhere((count) => count > planned);
  const fewer = tasksWhere((count) => count > 0 && count < planned);
  const found: (TrialDeparture | false)[] = [
    none.length > 0 && { reason: 'tasksNotRun', figures: { candidate, tasks: none } },
    extra.length > 0 && { reason: 'extraAttempts', figures: { candidate, tasks: extra, planned } },
    fewer.length > 0 && { reason: 'fewerAttempts', figures: { candidate, tasks: fewer, planned } },
  ];
  return found.filter((departure) => departure !== false);
}

export const fixed: Rule = {
  looks: (plan) => [attemptsEach(plan)],
  whoStillRuns: candidatesToRun,
  counted: (_plan, attempts) => attempts,
  coverage,
  judge([baseline, ...challengers], plan, { fewestTrialTasks: fewestTasks }) {
    const terms = { margin: plan?.margin ?? 0, confidence: confidenceFor(challengers.length), fewestTasks };
    const comparisons = baseline ? challengers.map((arm) => compareArms(baseline, arm, terms)) : [];
    return { comparisons, confidence: terms.confidence };
  },
};

/** What a fixed trial can show, in points. `variance` is that of a task's difference in pass rate between two candidates. */
export const fixedSize = (
  { margin, challengers }: Pick<Plan, 'margin' | 'challengers'>,
  variance: number,
) => ({
  /** The smallest true lead that this many tasks would confirm four times in five. */
  confirmableLead: (tasks: number): number =>
    margin + 100 * smallestGap(variance, tasks, confidenceFor(challengers.length)),
  /** The tasks needed to confirm a true lead of this much over the plan's margin. */
  tasksFor: (points: number): number => sampleSize(variance, points / 100, confidenceFor(challengers.length)),
});
