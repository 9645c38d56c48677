import type { Attempt } from '../attempts/attempt';
import type { CandidateResult, Comparison } from '../findings/analysis';
import type { Plan, TrialLimits } from '../plan/plan';

/** One candidate's part in a trial. */
export interface Arm {
  result: CandidateResult;
  /** Its attempts at the tasks that decide. */
  attempts: readonly Attempt[];
}

/** What a trial of a given size can show. Leads are in points. */
interface Size {
  /** The smallest true lead that this many tasks would confirm four times in five. */
  confirmableLead: (tasks: number) => number;
  /** The tasks needed to confirm a true lead of this much over the plan's margin. */
  tasksFor: (points: number) => number;
}

/** How a trial reaches its verdict. Each answer depends only on its arguments, so anyone can check it again. */
export interface Rule {
  /** The first arm is the baseline. Gives one comparison for each other arm, in order. */
  judge: (
    arms: readonly Arm[],
    plan: Plan | null,
    limits: TrialLimits,
  ) => { comparisons: Comparison[]; confidence: number };
  /** The candidates that may start more attempts, given those graded so far. One that is left out stays out. */
  whoStillRuns: (plan: Plan, graded: Iterable<Attempt>) => string[];
  /** `variance` is that of a task's difference in pass rate between two candidates. */
  size: (plan: Pick<Plan, 'margin' | 'challengers'>, variance: number) => Size;
}
