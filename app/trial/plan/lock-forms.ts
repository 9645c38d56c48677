import type { Lock, Plan, Task, TaskDetails, TrialLimits } from './plan';

/** The fields of a plan, of each task, and of each task's details, that a lock's hashes cover. */
interface LockForm {
  plan: readonly Exclude<keyof Plan, 'tasks'>[];
  task: readonly Exclude<keyof Task, 'details'>[];
  details: readonly (keyof TaskDetails)[];
}

const FIRST_FORM = {
  plan: ['kind', 'hypothesis', 'baseline', 'challengers', 'margin', 'attempts', 'harness', 'grading', 'seed'],
  task: ['id', 'part'],
  details: ['repository', 'title', 'base', 'reference', 'language', 'lines', 'testFiles'],
} as const satisfies LockForm;

const THIRD_FORM = {
  plan: [...FIRST_FORM.plan, 'running', 'kept'],
  task: FIRST_FORM.task,
  details: [...FIRST_FORM.details, 'prompt', 'check'],
} as const satisfies LockForm;

type Unhashed = {
  [Level in keyof LockForm]: Exclude<LockForm[Level][number], (typeof THIRD_FORM)[Level][number]>;
}[keyof LockForm];

/**
 * A released form never changes, or its locks would break. Form 2 also covers the lock's limits, and form 3
 * how the attempts are run and any kept runs.
 * This fails to compile while a plan has a field that the forms leave out, which then needs a new form.
 */
export const LOCK_FORMS: Record<Lock['version'], [Unhashed] extends [never] ? LockForm : Unhashed> = {
  1: FIRST_FORM,
  2: FIRST_FORM,
  3: THIRD_FORM,
};

/** What a lock of form 1 stands for. These stay, even if the defaults change. */
export const FIRST_LIMITS: TrialLimits = { mostUngraded: 0.2, fewestTrialTasks: 10 };
