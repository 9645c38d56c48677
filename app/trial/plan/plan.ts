import { z } from 'zod';
import { compareText, Day, fraction, hashOf, memoizeLast, utcMoment } from '../../core/base';
import { Running, TaskCheck } from '../agents/run-config';
import { NumberedAttempt } from '../attempts/attempt';
import { OLD_LOCK_TERMS } from '../migrations/old-locks';

/** Where a task comes from. It names commits and quotes a title, so a report holds it only if the user agrees. */
export const TaskDetails = z.object({
  repository: z.string(),
  title: z.string(),
  /** The commit to start from, and the one that solved it. */
  base: z.string(),
  reference: z.string(),
  /** The day that the change reached the main line. */
  landedOn: Day.optional(),
  language: z.string(),
  /** Source lines added plus deleted. */
  lines: z.int(),
  testFiles: z.array(z.string()),
  /** What the agent is asked to do. */
  prompt: z.string().optional(),
  /** The candidate whose agent wrote the prompt. */
  writtenBy: z.string().optional(),
  /** The codes of the prompt's warnings, and whether the user keeps the task in spite of them. */
  flags: z.array(z.string()).optional(),
  accepted: z.literal(true).optional(),
  /** The instruction files that a copy gets in place of its own, each by its git hash. `tells` describes the fix. */
  instructions: z
    .array(
      z.object({
        path: z.string(),
        blob: z.string().regex(/^[\da-f]{40,64}$/),
        tells: z.string().optional(),
      }),
    )
    .optional(),
  check: TaskCheck.optional(),
});
export type TaskDetails = z.infer<typeof TaskDetails>;

const Task = z.object({
  id: z.string().min(1),
  /** Tuning tasks are for setting up the harness. Only held-out ones decide. */
  part: z.enum(['tuning', 'held-out']),
  details: TaskDetails.nullable(),
  /** Set by the lock where a flagged prompt was accepted, so that a copy without the details still says so. */
  flagged: z.literal(true).optional(),
});
export type Task = z.infer<typeof Task>;

/** The thresholds that bear on a trial's verdict. */
const TrialLimits = z.object({ mostUngraded: fraction, fewestTrialTasks: z.int().nonnegative() });
export type TrialLimits = z.infer<typeof TrialLimits>;

/** The baseline's runs from an earlier trial of the same tasks. With them, it runs only where a race goes further. */
const KeptRuns = z.object({
  /** The hash of the lock that they were made under, and the day of that lock. */
  lock: z.string(),
  lockedOn: Day,
  /** The hash of the tasks, prompts, grading, time limit and agent that they were made with. */
  terms: z.string(),
  limits: TrialLimits,
  attempts: z.array(NumberedAttempt),
  /** The challengers that these tasks have judged before. */
  judged: z.array(z.string()),
});
export type KeptRuns = z.infer<typeof KeptRuns>;

/** What a race weighs and may spend, in dollars. With no budget here, the run sets one. */
const RaceTerms = z.object({ failureCost: z.number().positive(), budget: z.number().positive().nullable() });
export type RaceTerms = z.infer<typeof RaceTerms>;

/**
 * A lock covers every field here. A new one must be optional and have no default, at any depth: a value that was
 * filled in on reading would break the locks made before it.
 */
export const Plan = z.object({
  /** `overnight` is one task attempted many times, and is always exploratory. */
  kind: z.enum(['trial', 'overnight']),
  hypothesis: z.string(),
  baseline: z.string(),
  challengers: z.array(z.string()),
  /** The lead, in points, that a challenger must be shown to have. Below zero: no worse than that. */
  margin: z.number().min(-100).max(100),
  /** At each task, for each candidate. A race makes at most this many, and its lock sets the number. */
  attempts: z.int().positive(),
  harness: z.string(),
  grading: z.string(),
  seed: z.int(),
  /** No task is drawn from before this day. */
  since: Day.optional(),
  tasks: z.array(Task),
  /** Only where Carryover runs the attempts. It then stands in for `harness` and `grading`. */
  running: Running.optional(),
  kept: KeptRuns.optional(),
  /** Present in a race, and absent under the fixed rule. */
  race: RaceTerms.optional(),
});
export type Plan = z.infer<typeof Plan>;

export const LOCK_VERSION = 4;

export const Lock = z.object({
  /** How the hash was made. An earlier lock keeps its version and its hash, which runs and reports cite. */
  version: z
    .literal([1, 2, 3, LOCK_VERSION], 'a newer Carryover made this lock, or it is damaged')
    .default(1),
  /** The rule that gives the verdict. */
  rule: z
    .enum(['fixed', 'race'], 'a newer Carryover made this lock, or it is damaged')
    .default(OLD_LOCK_TERMS.rule),
  limits: TrialLimits.default(OLD_LOCK_TERMS.limits),
  hash: z.string(),
  /** Of the whole plan. `hash` covers this and the part that others get, so it still holds in a copy for them. */
  detailsHash: z.string(),
  /** A moment in UTC. */
  at: utcMoment,
  /** The hash of the plan that this one was changed from. */
  replaces: z.string().nullable(),
  /** Only in a copy for others whose part of the plan cannot show whether `hash` held. It is that part's hash, if it did. */
  shared: z.string().optional(),
});
export type Lock = z.infer<typeof Lock>;

export const LockedPlan = z.object({ plan: Plan, lock: Lock });
export type LockedPlan = z.infer<typeof LockedPlan>;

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

export const RACE = { mostAttempts: 120, mostPasses: 3, mostChallengers: 5 };

export const USUAL_TASKS = 40;
/** How many held-out tasks to draw. */
export const usualTasks = ({ kind, race }: Pick<Plan, 'kind' | 'race'>): number =>
  kind === 'overnight' ? 1 : race ? RACE.mostAttempts : USUAL_TASKS;
export const usualAttempts = (kind: Plan['kind']): number => (kind === 'overnight' ? 10 : NEW_PLAN.attempts);

export const heldOut = ({ tasks }: Plan): Task[] => tasks.filter(({ part }) => part === 'held-out');
export const candidatesOf = ({ baseline, challengers }: Plan): string[] =>
  [baseline, ...challengers].filter(Boolean);

/** One attempt by each candidate: a task, and which attempt at it. */
export interface Turn {
  task: string;
  number: number;
}
export const turnKey = ({ task, number }: { task: string; number?: number }): string => `${number} ${task}`;

export const shuffled = (names: readonly string[], seed: unknown): string[] =>
  names
    .map((name) => ({ name, place: hashOf([seed, name]) }))
    .sort((a, b) => compareText(a.place, b.place))
    .map(({ name }) => name);

/** How many attempts a candidate makes, at most. */
export function attemptsEach(plan: Plan): number {
  const tasks = heldOut(plan).length;
  return plan.race ? Math.min(RACE.mostAttempts, RACE.mostPasses * tasks) : tasks * plan.attempts;
}

export const attemptsAtTask = (plan: Plan): number =>
  plan.race ? Math.ceil(attemptsEach(plan) / heldOut(plan).length) || 1 : plan.attempts;

/**
 * The turns in the order of the run. A fixed trial goes task by task, so that few prepared tasks are on disk at once.
 * A race may stop early, and a new task tells more than a repeat, so it tries every task before any again.
 */
export const turnsOf = memoizeLast(
  (plan: Plan) => [plan],
  (plan): Turn[] => {
    const tasks = shuffled(
      heldOut(plan).map(({ id }) => id),
      plan.seed,
    );
    const numbers = Array.from({ length: attemptsAtTask(plan) }, (_, before) => before + 1);
    return plan.race
      ? numbers.flatMap((number) => tasks.map((task) => ({ task, number }))).slice(0, attemptsEach(plan))
      : tasks.flatMap((task) => numbers.map((number) => ({ task, number })));
  },
);

/** The turns that the baseline has still to take. Runs kept from a race end where that race did. */
export function baselineTurns(plan: Plan): Turn[] {
  if (plan.kept && !plan.race) return [];
  const kept = new Set(plan.kept?.attempts.map(turnKey));
  return turnsOf(plan).filter((turn) => !kept.has(turnKey(turn)));
}

/** Those whose attempts are still to be made. */
export const candidatesToRun = (plan: Plan): string[] =>
  plan.kept && baselineTurns(plan).length === 0 ? plan.challengers : candidatesOf(plan);
export const agentsToRun = (plan: Plan): Running['agents'] =>
  (plan.running?.agents ?? []).filter(({ candidate }) => candidatesToRun(plan).includes(candidate));
export const shortHash = (hash: string): string => hash.slice(0, 12);
