import { plural } from '../../core/base';
import type { AttemptId } from '../attempts/run-status';
import type { Discrepancy, GradeClass, Regraded } from '../grading/regrade';

export const REGRADE_LIMIT = 'A regrade does not prove which model wrote a patch.';

const CLASSES: Record<GradeClass, string> = {
  pass: 'a pass',
  fail: 'a failure',
  undetermined: 'undetermined',
  disqualified: 'a disqualified pass',
};

const named = ({ candidate, task, number }: AttemptId) => `${candidate}, task ${task}, attempt ${number}`;

export function discrepancyWords(found: Discrepancy): string {
  switch (found.kind) {
    case 'journal':
      return `${found.file}, line ${found.line}: ${found.problem}`;
    case 'other-plan':
      return `${found.file}: It records the run of another plan.`;
    case 'edited':
      return `${found.file} (${named(found.attempt)}): It was edited: it no longer fits its hash.`;
    case 'missing':
      return `${found.file} (${named(found.attempt)}): It is missing.`;
    case 'outcome':
      return `${found.file} (${named(found.attempt)}): Recorded as ${CLASSES[found.recorded]}, but graded again it is ${CLASSES[found.found]}.`;
  }
}

export function regradeHeadline({ regraded, differences }: Regraded): string {
  const graded = `${plural(regraded, 'attempt')} graded again`;
  if (differences.length > 0) return `${plural(differences.length, 'difference')} found, with ${graded}.`;
  return regraded === 0
    ? 'Every hash holds, but no attempt has a grade yet.'
    : `Every outcome and hash holds, with ${graded}.`;
}
