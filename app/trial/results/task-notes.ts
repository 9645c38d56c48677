import { groupBy } from '../../core/base';
import type { Attempt } from '../attempts/attempt';
import type { TrialNote } from '../findings/analysis';
import { heldOut } from '../plan/plan';
import type { Trial } from '../plan/trial';

/** A verdict under an earlier lock keeps the notes that it was saved with. */
const FIRST_LOCK_VERSION = 4;

/** The signs that some of the tasks that Carryover worded were unfair. */
export function taskNotes({ plan, lock }: Trial, attempts: readonly Attempt[]): TrialNote[] {
  if (!plan?.running || (lock && lock.version < FIRST_LOCK_VERSION)) return [];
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
