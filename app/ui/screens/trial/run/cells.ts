// The grid's cells: every attempt of a plan, by task, then candidate, then number.
import { memoizeLast } from '../../../../core/base';
import type { RaceResult } from '../../../../core/findings/race';
import type { AttemptId, AttemptStatus } from '../../../../trial/attempts/run-status';
import {
  baselineTurns,
  candidatesToRun,
  heldOut,
  type LockedPlan,
  type Plan,
  shortHash,
  type Task,
  turnKey,
  turnsOf,
} from '../../../../trial/plan/plan';
import type { Trial } from '../../../../trial/plan/trial';
import { countedAttempts } from '../../../../trial/results/attempts';
import { OUTCOME_SIGNS } from '../../../../trial/results/ledger';
import { causeWords, OUTCOME_WORDS } from '../../../../trial/words/results';

/** A race skips the attempts of an option that has stopped. */
export type Cell = Omit<AttemptStatus, 'state'> & { state: AttemptStatus['state'] | 'skipped' };

export const STATES: Record<Cell['state'], { sign: string; words: string }> = {
  pass: { sign: OUTCOME_SIGNS.pass, words: OUTCOME_WORDS.pass },
  fail: { sign: OUTCOME_SIGNS.fail, words: OUTCOME_WORDS.fail },
  fault: { sign: OUTCOME_SIGNS.fault, words: OUTCOME_WORDS.fault },
  undetermined: { sign: OUTCOME_SIGNS.undetermined, words: OUTCOME_WORDS.undetermined },
  running: { sign: '▶', words: 'Running' },
  waiting: { sign: '', words: 'Not run yet' },
  skipped: { sign: '·', words: 'Not needed' },
};

export const stateWords = (status: Cell): string =>
  [STATES[status.state].words, causeWords(status)].filter(Boolean).join(': ');

export const keyOf = ({ candidate, task, number }: Partial<AttemptId>): string =>
  JSON.stringify([candidate, task, number]);

export const numbersOf = ({ attempts }: Plan): number[] =>
  Array.from({ length: attempts }, (_, at) => at + 1);

export interface GridRow {
  task: Task;
  cells: Cell[];
}

/** A race's tasks are in the order of its run, so that the grid fills from the top. */
export function rowsOf(plan: Plan, attempts: readonly AttemptStatus[]): GridRow[] {
  const known = new Map(attempts.map((attempt) => [keyOf(attempt), attempt]));
  const order = plan.race ? turnsOf(plan).map(({ task }) => task) : [];
  const started = new Set(attempts.map(({ task }) => task));
  const [names, numbers] = [candidatesToRun(plan), numbersOf(plan)];
  const cellAt = (id: AttemptId): Cell =>
    known.get(keyOf(id)) ?? { ...id, state: 'skipped', cause: null, cost: null, seconds: null };
  return heldOut(plan)
    .filter(({ id }) => started.has(id))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((task) => ({
      task,
      cells: names.flatMap((candidate) =>
        numbers.map((number) => cellAt({ candidate, task: task.id, number })),
      ),
    }));
}

interface Reported {
  trial: Trial;
  locked: LockedPlan;
  race?: RaceResult;
}

function attemptsOf({ trial, locked: { plan, lock }, race }: Reported): AttemptStatus[] {
  const own = countedAttempts(trial).filter((attempt) => attempt.plan?.startsWith(shortHash(lock.hash)));
  const kept = new Map(own.map((attempt) => [keyOf(attempt), attempt]));
  const ids = candidatesToRun(plan).flatMap((candidate) => {
    const stopped = race?.options.find(({ name }) => name === candidate)?.stopped;
    const end = stopped?.at ?? (race?.endedBy === 'oneLeft' ? race.attempts : Infinity);
    const due = new Set((candidate === plan.baseline ? baselineTurns(plan) : turnsOf(plan)).map(turnKey));
    return turnsOf(plan)
      .slice(0, end)
      .flatMap((turn) => (due.has(turnKey(turn)) ? [{ candidate, ...turn }] : []));
  });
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

/** The plan's attempts as the report has them, for someone who lacks the runs folder. */
export const attemptsInReport = memoizeLast(
  ({ trial, locked, race }: Reported) => [trial, locked.plan, locked.lock, race],
  attemptsOf,
);
