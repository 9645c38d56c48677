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
import { sharedPlan } from './shared-plan';

const isOld = ({ version }: Pick<Lock, 'version'>) => version !== LOCK_VERSION;

/** Of the whole plan. An earlier lock hashed only the tasks' details and the commands here. */
function detailsHashOf(plan: Plan, lock: Pick<Lock, 'version'>): string {
  if (!isOld(lock)) return hashOf(plan);
  const details = plan.tasks.map((task) => task.details);
  return hashOf(plan.running ? { details, running: plan.running } : details);
}

const isWithheld = ({ plan, lock }: LockedPlan): boolean =>
  detailsHashOf(plan, lock) === detailsHashOf(sharedPlan(plan), lock);

/** With `detailsHash` among the terms, every field is covered, and one that is added to a locked plan breaks its lock. */
function planHash(plan: Plan, terms: Omit<Lock, 'hash'>): string {
  const shared = sharedPlan(plan);
  if (!isOld(terms)) return hashOf({ plan: shared, lock: terms });
  const tasks = plan.tasks.map((task) => ({ ...task, details: undefined }));
  // The plan comes last, so that a field added to it cannot hide behind a term of the same name.
  return hashOf({ ...hashedTermsOfOldLock(terms), ...plan, tasks, running: shared.running });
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
    detailsHash: detailsHashOf(plan, { version: LOCK_VERSION }),
    at,
    replaces,
  } as const;
  return { plan, lock: { hash: planHash(plan, terms), ...terms } };
}

/** The plan was locked with its tasks' details or commands, and a shared copy left them out. */
export const lacksDetails = ({ plan, lock }: LockedPlan): boolean =>
  lock.shared !== undefined || lock.detailsHash !== detailsHashOf(plan, lock);

/** The tasks' details and the commands are checked too, unless all were left out. */
export function lockHolds({ plan, lock }: LockedPlan): boolean {
  const { shared, ...own } = lock;
  if (shared !== undefined) return isOld(lock) && shared === hashOf([plan, own]);
  const { hash, ...terms } = own;
  return hash === planHash(plan, terms) && (!lacksDetails({ plan, lock }) || isWithheld({ plan, lock }));
}

/**
 * The lock for the part of the plan that others get, which holds if and only if the whole one does. An earlier lock
 * hashed the grading command itself, and a change to what is left out would no longer show.
 */
export function sharedLock({ plan, lock }: LockedPlan): Lock {
  const [part, holds] = [sharedPlan(plan), lockHolds({ plan, lock })];
  if (lockHolds({ plan: part, lock }) === holds) return lock;
  return { ...lock, shared: holds ? hashOf([part, lock]) : '' };
}

/** Whether the attempt's sheet names this lock, by its whole hash or the short one. */
export const carriesLock = ({ plan }: Attempt, { hash }: Lock): boolean =>
  plan !== undefined && plan.length >= shortHash(hash).length && hash.startsWith(plan);
