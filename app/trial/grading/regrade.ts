import type { AttemptId } from '../attempts/run-status';

export type GradeClass = 'pass' | 'fail' | 'undetermined' | 'disqualified';

/** A place where a runs folder is not what its run left. `file` is within that folder. */
export type Discrepancy = { file: string } & (
  | { kind: 'journal'; line: number; problem: string }
  | { kind: 'other-plan' }
  | { kind: 'edited' | 'missing'; attempt: AttemptId }
  | { kind: 'outcome'; attempt: AttemptId; recorded: GradeClass; found: GradeClass }
);

export interface Regraded {
  /** How many attempts were graded again. */
  regraded: number;
  differences: Discrepancy[];
}
