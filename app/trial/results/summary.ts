import { groupBy } from '../../core/base';
import type { ProposedTrial, TrialSummary } from '../../core/findings/trial-summary';
import { USUAL_FAILURE_COST } from '../../core/model/costing';
import type { AnalysisInputs } from '../../core/model/inputs';
import { mean, sampleVariance } from '../../core/stats';
import { tCritical } from '../../core/stats/student';
import { NEW_RUNNING } from '../agents/run-config';
import { suggestAgent } from '../agents/suggest';
import { isGraded } from '../attempts/attempt';
import type { TrialAnalysis } from '../findings/analysis';
import { candidatesOf, NEW_PLAN, type Plan, usualTasks } from '../plan/plan';
import type { Trial } from '../plan/trial';
import { countedAttempts } from './attempts';
import { forecastCost } from './forecast';
import { decidingAttempts } from './judge';
import { basisFor } from './sizing';
import { mayBeKept, suiteFor } from './suite';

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

/** The plan that is there for these options already, or else the one that would be drafted. */
function planFor({ trial, profile }: Inputs, judged: TrialAnalysis | null, proposed: ProposedTrial): Plan {
  const { baseline, entrants, keeps, failureCost } = proposed;
  const own = judged ? null : trial.plan;
  if (own?.race && own.baseline === baseline && entrants.every((name) => own.challengers.includes(name)))
    return own;
  const suite = own?.kept ? own : keeps !== null && suiteFor(trial, judged, keeps)?.plan;
  const plan = { ...(suite || { ...NEW_PLAN, baseline }), challengers: entrants };
  const agents = candidatesOf(plan).map(
    (name) =>
      plan.running?.agents.find(({ candidate }) => candidate === name) ??
      suggestAgent(name, profile.intent.harness),
  );
  // No race counts a failure as free: an option that did no work would win.
  const race = { failureCost: failureCost || USUAL_FAILURE_COST, budget: null };
  return { ...plan, running: { ...NEW_RUNNING, agents }, race };
}

/** The Decision and the Trial screen give one figure, since both forecast the same plan. */
function forecastFor(report: Inputs, judged: TrialAnalysis | null, proposed: ProposedTrial) {
  const plan = planFor(report, judged, proposed);
  const { priceList, listPrices, thresholds } = report;
  const basis = basisFor(plan, report, proposed.columns);
  const fewestTasks = thresholds.fewestTrialTasks;
  return forecastCost(plan, { basis, wanted: usualTasks(plan), fewestTasks, priceList, listPrices });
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
    forecastFor: (proposed) => forecastFor(report, judged, proposed),
  };
}
