import { compareText, groupBy } from '../../core/base';
import { AttemptOutcome } from '../../core/model/outcome';
import { allSealed } from '../attempts/run-status';
import type { Counted } from './attempts';

/** Attempts of one candidate that ended the same way, for the same cause. */
export interface LedgerLine {
  candidate: string;
  outcome: AttemptOutcome;
  cause: string | null;
  barredFor: string | null;
  /** The user's note, where they reclassified these. */
  note: string | null;
  failedTests: string[];
  attempts: Counted[];
}

/** Whether the attempts ran in a sandbox. One that ended in a fault may never have got that far. */
export const sealOf = (attempts: readonly Counted[]): boolean | undefined =>
  allSealed(
    attempts.flatMap(({ outcome, sealed }) => (outcome === 'fault' || outcome === 'not-run' ? [] : [sealed])),
  );

/** Everything that did not plainly pass, with the candidate's failures apart from the environment's. */
export function ledgerOf(attempts: readonly Counted[]): LedgerLine[] {
  const notable = attempts.filter(({ outcome, note }) => outcome !== 'pass' || note !== undefined);
  const groups = groupBy(notable, ({ candidate, outcome, cause, barredFor, note }) =>
    JSON.stringify([candidate, outcome, cause, barredFor, note]),
  );
  const order = (line: LedgerLine) => AttemptOutcome.options.indexOf(line.outcome);
  return [...groups.values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ candidate, outcome, cause = null, barredFor = null, note = null }) => ({
        candidate,
        outcome,
        cause,
        barredFor,
        note,
        failedTests: [...new Set(group.flatMap(({ failedTests = [] }) => failedTests))],
        attempts: group,
      })),
    )
    .sort(
      (a, b) =>
        compareText(a.candidate, b.candidate) || order(a) - order(b) || b.attempts.length - a.attempts.length,
    );
}

/** Each task's attempts by candidate. Tasks that nobody started are left out. */
export function attemptGrid(
  attempts: readonly Counted[],
): { task: string; byCandidate: Map<string, Counted[]> }[] {
  return [...groupBy(attempts, ({ task }) => task)]
    .filter(([, own]) => own.some(({ outcome }) => outcome !== 'not-run'))
    .sort(([a], [b]) => compareText(a, b))
    .map(([task, own]) => ({ task, byCandidate: groupBy(own, ({ candidate }) => candidate) }));
}

export const OUTCOME_SIGNS: Record<AttemptOutcome, string> = {
  pass: '✓',
  fail: '✗',
  fault: '!',
  undetermined: '?',
  'not-run': '–',
};
