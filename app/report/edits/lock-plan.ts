import { sealPlan } from '../../trial/plan/lock';
import type { LockedPlan, Plan, Task, TrialLimits } from '../../trial/plan/plan';
import { hypothesisOf } from '../../trial/words/plan';

const marked = ({ flagged: _, ...task }: Task): Task =>
  task.details?.accepted ? { ...task, flagged: true } : task;

/** The hash covers the hypothesis, so one that the user left blank is worded first. */
export const lockPlan = (
  draft: Plan,
  at: string,
  replaces: string | null,
  limits?: TrialLimits,
): LockedPlan =>
  sealPlan(
    {
      ...draft,
      ...(draft.race && { margin: 0 }),
      hypothesis: hypothesisOf(draft),
      tasks: draft.tasks.map(marked),
    },
    at,
    replaces,
    limits,
  );

/** A locked plan as a draft again. A hypothesis that we worded is cleared, or it would outlive a change of rule. */
export function asDraft(plan: Plan): Plan {
  const unworded = { ...plan, hypothesis: '' };
  return plan.hypothesis === hypothesisOf(unworded) ? unworded : plan;
}
