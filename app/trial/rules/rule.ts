import type { RaceResult } from '../../core/findings/race';
import type { Attempt } from '../attempts/attempt';
import type { CandidateResult, Comparison, TrialDeparture } from '../findings/analysis';
import type { Plan, TrialLimits } from '../plan/plan';

/** One candidate's part in a trial. */
export interface Arm {
  result: CandidateResult;
  /** Its attempts at the tasks that decide. */
  attempts: readonly Attempt[];
}

/** In dollars: all that the trial's attempts cost, and the budget that stopped its run, if one did. */
export interface Spend {
  spent: number | null;
  stoppedAtBudget: number | null;
}

/** How a trial reaches its verdict. Each answer depends only on its arguments, so anyone can check it again. */
export interface Rule {
  /** The numbers of attempts a candidate after which the run waits, and asks who still runs. The last is the end. */
  looks: (plan: Plan) => number[];
  /** The candidates that go on, given every attempt up to a look. One that is left out stays out. */
  whoStillRuns: (plan: Plan, ended: Iterable<Attempt>, limits: TrialLimits) => string[];
  /** The attempts without those that were made past a stop. */
  counted: <Each extends Attempt>(plan: Plan, attempts: Each[], limits: TrialLimits, spend: Spend) => Each[];
  /** How one candidate's started attempts differ from those that the plan asks for. */
  coverage: (candidate: string, attempts: readonly Attempt[], plan: Plan) => TrialDeparture[];
  /** The first arm is the baseline. Gives one comparison for each other arm, in order. */
  judge: (
    arms: readonly Arm[],
    plan: Plan | null,
    limits: TrialLimits,
    spend: Spend,
  ) => { comparisons: Comparison[]; confidence: number; race?: RaceResult; departures?: TrialDeparture[] };
}
