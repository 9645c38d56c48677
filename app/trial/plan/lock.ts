import { type Fields, hashOf } from '../../core/base';
import type { Attempt } from '../attempts/attempt';
import { FIRST_LIMITS, LOCK_FORMS } from './lock-forms';
import { type Lock, type LockedPlan, type Plan, shortHash, type TrialLimits } from './plan';
import { withoutCommands } from './trial';

const only = <T>(value: T, fields: readonly (keyof T)[]): Fields =>
  Object.fromEntries(fields.map((field) => [field, value[field]]));

/** Of all that a shared copy leaves out: the tasks' details, and the commands. */
function detailsHashOf({ tasks, running }: Plan, version: Lock['version']): string {
  const each = tasks.map(({ details }) => details && only(details, LOCK_FORMS[version].details));
  return hashOf(running ? { details: each, running } : each);
}

const isWithheld = ({ tasks, running }: Plan): boolean =>
  tasks.every(({ details }) => details === null) &&
  (!running || hashOf(running) === hashOf(withoutCommands(running)));

function planHash(plan: Plan, { version, limits, detailsHash, at, replaces }: Omit<Lock, 'hash'>): string {
  const form = LOCK_FORMS[version];
  const tasks = plan.tasks.map((task) => only(task, form.task));
  const shared = { ...plan, running: plan.running && withoutCommands(plan.running) };
  return hashOf({ ...only(shared, form.plan), tasks, detailsHash, at, replaces, ...(limits && { limits }) });
}

export const lockedLimits = ({ limits }: Pick<Lock, 'limits'>): TrialLimits => limits ?? FIRST_LIMITS;

/** The limits that are not as they were locked. */
export const movedLimits = (lock: Pick<Lock, 'limits'>, now: TrialLimits): (keyof TrialLimits)[] =>
  (['mostUngraded', 'fewestTrialTasks'] as const).filter((name) => now[name] !== lockedLimits(lock)[name]);

/** Whether the plan holds anything that only form 3 covers. */
export const needsThirdForm = ({ running, kept, tasks }: Plan): boolean =>
  (running ?? kept) !== undefined ||
  tasks.some(({ details }) => (details?.prompt ?? details?.check) !== undefined);

/** It takes the earliest form that covers the plan, which the most releases can read. */
export function sealPlan(
  plan: Plan,
  at: string,
  replaces: string | null,
  { mostUngraded, fewestTrialTasks }: TrialLimits = FIRST_LIMITS,
): LockedPlan {
  const limits = { mostUngraded, fewestTrialTasks };
  const version: Lock['version'] = needsThirdForm(plan) ? 3 : movedLimits({}, limits).length > 0 ? 2 : 1;
  const form = { version, ...(version > 1 && { limits }) };
  const rest = { ...form, detailsHash: detailsHashOf(plan, form.version), at, replaces };
  return { plan, lock: { hash: planHash(plan, rest), ...rest } };
}

/** The plan was locked with its tasks' details, and a shared copy left them out. */
export const lacksDetails = ({ plan, lock }: LockedPlan): boolean =>
  lock.detailsHash !== detailsHashOf(plan, lock.version);

/** The tasks' details and the commands are checked too, unless all were left out. */
export function lockHolds({ plan, lock }: LockedPlan): boolean {
  // Commands added to a plan under an older lock would run unhashed.
  if (lock.version < 3 && needsThirdForm(plan)) return false;
  return lock.hash === planHash(plan, lock) && (isWithheld(plan) || !lacksDetails({ plan, lock }));
}

/** Whether the attempt's sheet names this lock, by its whole hash or the short one. */
export const carriesLock = ({ plan }: Attempt, { hash }: Lock): boolean =>
  plan !== undefined && plan.length >= shortHash(hash).length && hash.startsWith(plan);
