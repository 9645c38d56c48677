import type { Grading, Work } from '../journal/entries';

/** What the grading command showed. */
export interface Graded {
  passed: boolean;
  timedOut: boolean;
  /** Why the pass does not count. */
  disqualified?: string;
  /** What the patch broke, where it passed the task's own tests. */
  broke?: 'tests' | 'types';
  failedTests?: string[];
}

const BROKE = { tests: 'Broke other tests', types: 'Broke the type check' };

/** An attempt's outcome, from how its agent ended and how its patch was graded. An empty patch has no grade. */
export function classify(
  { end, cause, masked }: Pick<Work, 'end' | 'cause' | 'masked'>,
  graded: Graded | null,
): Pick<Grading, 'outcome' | 'cause' | 'disqualified'> {
  if (end === 'timed-out') return { outcome: 'fail', cause: 'Out of time' };
  if (graded?.passed) return { outcome: 'pass', disqualified: graded.disqualified };
  if (end === 'died') return { outcome: 'undetermined', cause: cause ?? 'The agent died' };
  // Masking the secret may be what broke the patch.
  if (masked) return { outcome: 'undetermined', cause: 'A secret was masked in its patch' };
  // Its context was full, or it refused.
  if (cause) return { outcome: 'fail', cause };
  if (!graded) return { outcome: 'fail', cause: 'No change' };
  if (graded.timedOut) return { outcome: 'fail', cause: 'Grading ran out of time' };
  return { outcome: 'fail', cause: graded.broke ? BROKE[graded.broke] : 'Grading failed' };
}
