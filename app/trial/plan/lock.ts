import { hashOf } from '../../core/base';
import { DEFAULT_THRESHOLDS } from '../../core/model/thresholds';
import type { Attempt } from '../attempts/attempt';
import { hashedTermsOfOldLock } from '../migrations/old-locks';
import {
  attemptsAtTask,
  type Lock,
  LOCK_VERSION,
  type LockedPlan,
  Plan,
  shortHash,
  type TrialLimits,
} from './plan';
import { withoutCommands } from './trial';

/** Of all that a shared copy leaves out: the tasks' details, and the commands. */
function detailsHashOf({ tasks, running }: Plan): string {
  const each = tasks.map(({ details }) => details);
  return hashOf(running ? { details: each, running } : each);
}

const isWithheld = ({ tasks, running }: Plan): boolean =>
  tasks.every(({ details }) => details === null) &&
  (!running || hashOf(running) === hashOf(withoutCommands(running)));

/** No field is listed, so every one is covered, and one that is added to a locked plan breaks its lock. */
function planHash(plan: Plan, terms: Omit<Lock, 'hash'>): string {
  const shared = {
    ...plan,
    tasks: plan.tasks.map((task) => ({ ...task, details: undefined })),
    running: plan.running && withoutCommands(plan.running),
  };
  if (terms.version === LOCK_VERSION) return hashOf({ plan: shared, lock: terms });
  // The plan comes last, so that a field added to it cannot hide behind a term of the same name.
  return hashOf({ ...hashedTermsOfOldLock(terms), ...shared });
}

/** The limits that are not as they were locked. */
export const movedLimits = ({ limits }: Pick<Lock, 'limits'>, now: TrialLimits): (keyof TrialLimits)[] =>
  (['mostUngraded', 'fewestTrialTasks'] as const).filter((name) => now[name] !== limits[name]);

export function sealPlan(
  draft: Plan,
  at: string,
  replaces: string | null,
  { mostUngraded, fewestTrialTasks }: TrialLimits = DEFAULT_THRESHOLDS,
): LockedPlan {
  // Only what a file would keep is hashed, so that the lock still holds after saving.
  const plan = Plan.parse({ ...draft, attempts: attemptsAtTask(draft) });
  const limits = { mostUngraded, fewestTrialTasks };
  const terms = {
    version: LOCK_VERSION,
    rule: plan.race ? 'race' : 'fixed',
    limits,
    detailsHash: detailsHashOf(plan),
    at,
    replaces,
  } as const;
  return { plan, lock: { hash: planHash(plan, terms), ...terms } };
}

/** The plan was locked with its tasks' details, and a shared copy left them out. */
export const lacksDetails = ({ plan, lock }: LockedPlan): boolean => lock.detailsHash !== detailsHashOf(plan);

/** The tasks' details and the commands are checked too, unless all were left out. */
export function lockHolds({ plan, lock }: LockedPlan): boolean {
  const { hash, ...terms } = lock;
  return hash === planHash(plan, terms) && (isWithheld(plan) || !lacksDetails({ plan, lock }));
}

/** Whether the attempt's sheet names this lock, by its whole hash or the short one. */
export const carriesLock = ({ plan }: Attempt, { hash }: Lock): boolean =>
  plan !== undefined && plan.length >= shortHash(hash).length && hash.startsWith(plan);
