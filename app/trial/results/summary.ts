import type { TrialCandidate, TrialSize, TrialSummary } from '../../core/findings/trial-summary';
import type { CandidateResult, TrialAnalysis } from '../findings/analysis';
import { heldOut, NEW_PLAN, USUAL_TASKS } from '../plan/plan';
import type { Trial } from '../plan/trial';
import { confirmable, NO_BASIS, tasksFor } from './sizing';
import { mayBeKept } from './suite';

const sizeOf = (tasks: number, attempts: number): TrialSize => ({
  tasks,
  attempts,
  confirms: confirmable({ margin: 0, challengers: [''] }, tasks, attempts, NO_BASIS),
});

function summariseCandidate(own: CandidateResult, judged: TrialAnalysis): TrialCandidate {
  const { name, rate, band, cost } = own;
  const costed = own.passed + own.failed + own.faults + own.undetermined - own.uncosted;
  const costPerTask = cost !== null && costed > 0 ? cost / costed : null;
  return { name, rate, band, costPerTask, mayBeKept: mayBeKept(judged, name) };
}

/** The trial as the decision reads it. */
export function summariseTrial({ plan }: Trial, judged: TrialAnalysis | null): TrialSummary {
  const isDecisionGrade = judged?.grade === 'decision-grade';
  // A trial that fell short is followed by one of twice its size.
  const fellShortAt =
    isDecisionGrade && judged.verdict === 'inconclusive' ? (judged.contests[0]?.sharedTasks ?? 0) : 0;
  return {
    candidates: judged?.candidates.map((own) => summariseCandidate(own, judged)) ?? [],
    comparisons: judged?.contests ?? [],
    isDecisionGrade,
    keptFor: plan?.kept ? plan.baseline : null,
    newSize: sizeOf(Math.max(USUAL_TASKS, 2 * fellShortAt), NEW_PLAN.attempts),
    plannedSize: plan && sizeOf(heldOut(plan).length, plan.attempts),
    tasksToConfirm: (points) => tasksFor(NEW_PLAN, points, NO_BASIS),
  };
}
