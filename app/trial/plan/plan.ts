import type { Thresholds } from '../../core/model/thresholds';
import type { Running, TaskCheck } from '../agents/run-config';
import type { NumberedAttempt } from '../attempts/attempt';

/** Where a task comes from. It names commits and quotes a title, so a report holds it only if the user agrees. */
export interface TaskDetails {
  repository: string;
  title: string;
  /** The commit to start from, and the one that solved it. */
  base: string;
  reference: string;
  language: string;
  /** Source lines added plus deleted. */
  lines: number;
  testFiles: string[];
  /** What the agent is asked to do. */
  prompt?: string;
  check?: TaskCheck;
}

export interface Task {
  id: string;
  /** Tuning tasks are for setting up the harness. Only held-out ones decide. */
  part: 'tuning' | 'held-out';
  details: TaskDetails | null;
}

/** The baseline's runs from an earlier trial of the same tasks. With them, only the challengers are run. */
export interface KeptRuns {
  /** The hash of the lock that they were made under, and the day of that lock. */
  lock: string;
  lockedOn: string;
  /** The hash of the tasks, prompts, grading, time limit and agent that they were made with. */
  terms: string;
  limits: TrialLimits;
  attempts: NumberedAttempt[];
  /** The challengers that these tasks have judged before. */
  judged: string[];
}

export interface Plan {
  /** `overnight` is one task attempted many times, and is always exploratory. */
  kind: 'trial' | 'overnight';
  hypothesis: string;
  baseline: string;
  challengers: string[];
  /** The lead, in points, that a challenger must be shown to have. Below zero: no worse than that. */
  margin: number;
  /** At each task, for each candidate. */
  attempts: number;
  harness: string;
  grading: string;
  seed: number;
  tasks: Task[];
  /** Only where Carryover runs the attempts. It then stands in for `harness` and `grading`. */
  running?: Running;
  kept?: KeptRuns;
}

/** The thresholds that bear on a trial's verdict. */
export type TrialLimits = Pick<Thresholds, 'mostUngraded' | 'fewestTrialTasks'>;

export interface Lock {
  /** Which form of the plan was hashed. The forms are in method/trial/lock-forms.ts. */
  version: 1 | 2 | 3;
  /** From form 2 on. Form 1 stands for the usual limits. */
  limits?: TrialLimits;
  hash: string;
  /** Of the tasks' details, so that the plan's hash still holds where they are left out. */
  detailsHash: string;
  /** A moment in UTC. */
  at: string;
  /** The hash of the plan that this one was changed from. */
  replaces: string | null;
}

export interface LockedPlan {
  plan: Plan;
  lock: Lock;
}

export const NEW_PLAN: Plan = {
  kind: 'trial',
  hypothesis: '',
  baseline: '',
  challengers: [],
  margin: 0,
  attempts: 3,
  harness: '',
  grading: '',
  seed: 1,
  tasks: [],
};

export const USUAL_TASKS = 40;
export const usualAttempts = (kind: Plan['kind']): number => (kind === 'overnight' ? 10 : NEW_PLAN.attempts);

export const heldOut = ({ tasks }: Plan): Task[] => tasks.filter(({ part }) => part === 'held-out');
export const candidatesOf = ({ baseline, challengers }: Plan): string[] =>
  [baseline, ...challengers].filter(Boolean);
/** Those whose attempts are still to be made. */
export const candidatesToRun = (plan: Plan): string[] => (plan.kept ? plan.challengers : candidatesOf(plan));
export const shortHash = (hash: string): string => hash.slice(0, 12);

export const comparesPair = (
  plan: Plan,
  { baseline, challenger }: { baseline: string; challenger: string },
): boolean => plan.baseline === baseline && plan.challengers.includes(challenger);
