// The grid's cells: every attempt of a plan, by task, then candidate, then number.
import { groupBy } from '../../../../core/base';
import type { AttemptId, AttemptStatus } from '../../../../trial/attempts/run-status';
import {
  candidatesToRun,
  heldOut,
  type LockedPlan,
  type Plan,
  shortHash,
  type Task,
} from '../../../../trial/plan/plan';
import type { Trial } from '../../../../trial/plan/trial';
import { countedAttempts } from '../../../../trial/results/attempts';
import { OUTCOME_SIGNS } from '../../../../trial/results/ledger';
import { causeWords, OUTCOME_WORDS } from '../../../../trial/words/results';

export const STATES: Record<AttemptStatus['state'], { sign: string; words: string }> = {
  pass: { sign: OUTCOME_SIGNS.pass, words: OUTCOME_WORDS.pass },
  fail: { sign: OUTCOME_SIGNS.fail, words: OUTCOME_WORDS.fail },
  fault: { sign: OUTCOME_SIGNS.fault, words: OUTCOME_WORDS.fault },
  undetermined: { sign: OUTCOME_SIGNS.undetermined, words: OUTCOME_WORDS.undetermined },
  running: { sign: '▶', words: 'Running' },
  waiting: { sign: '', words: 'Not run yet' },
};

export const stateWords = (status: AttemptStatus): string =>
  [STATES[status.state].words, causeWords(status)].filter(Boolean).join(': ');

export const keyOf = ({ candidate, task, number }: Partial<AttemptId>): string =>
  JSON.stringify([candidate, task, number]);

export const numbersOf = ({ attempts }: Plan): number[] =>
  Array.from({ length: attempts }, (_, at) => at + 1);

export interface GridRow {
  task: Task;
  cells: AttemptStatus[];
}

export function rowsOf(plan: Plan, attempts: readonly AttemptStatus[]): GridRow[] {
  const byTask = groupBy(attempts, ({ task }) => task);
  const names = candidatesToRun(plan);
  const inOrder = (a: AttemptId, b: AttemptId) =>
    names.indexOf(a.candidate) - names.indexOf(b.candidate) || a.number - b.number;
  return plan.tasks.flatMap((task) => {
    const cells = byTask.get(task.id)?.sort(inOrder);
    return cells ? [{ task, cells }] : [];
  });
}

/** The plan's attempts as the report has them, for someone who lacks the runs folder. */
export function attemptsInReport(trial: Trial, { plan, lock }: LockedPlan): AttemptStatus[] {
  const own = countedAttempts(trial).filter((attempt) => attempt.plan?.startsWith(shortHash(lock.hash)));
  const kept = new Map(own.map((attempt) => [keyOf(attempt), attempt]));
  const ids = heldOut(plan).flatMap(({ id: task }) =>
    candidatesToRun(plan).flatMap((candidate) =>
      numbersOf(plan).map((number) => ({ candidate, task, number })),
    ),
  );
  return ids.map((id) => {
    const attempt = kept.get(keyOf(id));
    return {
      ...id,
      state: attempt && attempt.outcome !== 'not-run' ? attempt.outcome : 'waiting',
      cause: attempt ? causeWords(attempt) : null,
      cost: attempt?.cost ?? null,
      seconds: attempt?.seconds ?? null,
    };
  });
}
