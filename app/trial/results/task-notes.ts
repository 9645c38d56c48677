import { groupBy } from '../../core/base';
import type { Attempt } from '../attempts/attempt';
import type { TrialNote } from '../findings/analysis';
import { heldOut, type Plan } from '../plan/plan';

/** The signs that some of the tasks that Carryover worded were unfair. */
export function taskNotes(plan: Plan | null, attempts: readonly Attempt[]): TrialNote[] {
  if (!plan?.running) return [];
  const of = heldOut(plan).length;
  const accepted = heldOut(plan).filter(({ flagged }) => flagged).length;
  const graded = attempts.filter(({ outcome }) => outcome === 'pass' || outcome === 'fail');
  const byTask = [...groupBy(graded, ({ task }) => task).values()];
  const unsolved = byTask.filter((own) => own.every(({ outcome }) => outcome === 'fail')).length;
  const notes: (TrialNote | false)[] = [
    accepted > 0 && { reason: 'flaggedAccepted', figures: { tasks: accepted, of } },
    unsolved > 0 && { reason: 'neverPassed', figures: { tasks: unsolved, of: byTask.length } },
  ];
  return notes.filter((note) => note !== false);
}
