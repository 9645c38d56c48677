import { groupBy } from '../../core/base';
import type { ProposedTrial, TrialSize, TrialSummary } from '../../core/findings/trial-summary';
import type { AnalysisInputs } from '../../core/model/inputs';
import { mean, sampleVariance } from '../../core/stats';
import { tCritical } from '../../core/stats/student';
import { isGraded } from '../attempts/attempt';
import type { TrialAnalysis } from '../findings/analysis';
import { heldOut, NEW_PLAN, USUAL_TASKS } from '../plan/plan';
import type { Trial } from '../plan/trial';
import { countedAttempts } from './attempts';
import { decidingAttempts } from './judge';
import { basisFor, confirmable, tasksFor } from './sizing';
import { mayBeKept } from './suite';

type CostsByTask = Map<string, number>;

/** Each candidate's mean cost at each task. Faults are left out: one that ended early would make its model look cheap. */
function costsOf(trial: Trial): Map<string, CostsByTask> {
  const costed = decidingAttempts(trial, countedAttempts(trial)).filter(
    (attempt) => isGraded(attempt) && attempt.cost !== undefined,
  );
  const byTask = (own: typeof costed): CostsByTask =>
    new Map(
      [...groupBy(own, ({ task }) => task)].map(([task, at]) => [
        task,
        mean(at.map(({ cost }) => cost ?? 0)),
      ]),
    );
  return new Map(
    [...groupBy(costed, ({ candidate }) => candidate)].map(([name, own]) => [name, byTask(own)]),
  );
}

/** The ratio of mean costs on the tasks that both ran, with the delta method's interval on its logarithm. */
function ratioOf(own: CostsByTask | undefined, other: CostsByTask | undefined) {
  const pairs = [...(own ?? [])].flatMap(([task, a]) => {
    const b = other?.get(task);
    return b === undefined ? [] : [{ a, b }];
  });
  const [meanA, meanB] = [mean(pairs.map(({ a }) => a)), mean(pairs.map(({ b }) => b))];
  if (pairs.length < 2 || meanB === 0) return null;
  const ratio = meanA / meanB;
  const variance = meanA === 0 ? 0 : sampleVariance(pairs.map(({ a, b }) => a / meanA - b / meanB));
  const spread = Math.exp(tCritical(pairs.length - 1) * Math.sqrt(variance / pairs.length));
  return { ratio, band: { low: ratio / spread, high: ratio * spread } };
}

type Inputs = AnalysisInputs & { trial: Trial };

/** It is worked out from the plan that would be drafted, so the Decision and the Trial screen give one figure. */
function sizeFor(report: Inputs, judged: TrialAnalysis | null, proposed: ProposedTrial): TrialSize {
  const suite = proposed.alone ? report.trial.plan : null;
  const plan = { ...(suite ?? NEW_PLAN), baseline: proposed.baseline, challengers: proposed.entrants };
  // A trial that fell short is followed by one of twice its size.
  const fellShort = judged?.grade === 'decision-grade' && judged.verdict === 'inconclusive';
  const fewest = fellShort ? 2 * (judged.contests[0]?.sharedTasks ?? 0) : 0;
  const tasks = suite ? heldOut(suite).length : Math.max(USUAL_TASKS, fewest);
  const basis = basisFor(plan, report, proposed.columns, suite !== null);
  return {
    tasks,
    attempts: plan.attempts,
    cost: basis.attemptCost && basis.attemptCost * tasks * plan.attempts,
    confirms: confirmable(plan, tasks, plan.attempts, basis),
    tasksToConfirm: (points) => tasksFor(plan, points, basis),
  };
}

/** The trial as the decision reads it. */
export function summariseTrial(report: Inputs, judged: TrialAnalysis | null): TrialSummary {
  const { trial } = report;
  const costs = judged ? costsOf(trial) : new Map<string, CostsByTask>();
  const candidates = (judged?.candidates ?? []).map(({ name, rate, band }) => {
    const own = costs.get(name);
    return {
      name,
      rate,
      band,
      costPerTask: own ? mean([...own.values()]) : null,
      mayBeKept: mayBeKept(judged, name),
    };
  });
  return {
    candidates,
    comparisons: judged?.contests ?? [],
    isDecisionGrade: judged?.grade === 'decision-grade',
    ...(judged?.review && { review: judged.review }),
    race: judged?.race,
    isRecorded: !!judged?.race && trial.recordedAtLook === judged.race.attempts,
    keptFor: trial.plan?.kept ? trial.plan.baseline : null,
    costRatio: (candidate, to) => ratioOf(costs.get(candidate), costs.get(to)),
    sizeFor: (proposed) => sizeFor(report, judged, proposed),
  };
}
