import { setTimeout as wait } from 'node:timers/promises';
import type { AttemptId, RunLimits, RunStatus, RunStop } from '../../../app/trial/attempts/run-status';
import type { Plan } from '../../../app/trial/plan/plan';
import { type TurnEnd, Turns } from '../../../app/trial/schedule/scheduler';
import { type Sitting, tryAttempt } from './attempt';

export interface Steering extends RunLimits {
  /** Cancels: the attempts under way are ended. */
  signal: AbortSignal;
  /** Lets the attempts under way finish. */
  pause: AbortSignal;
  onStatus: (status: RunStatus) => void;
}

/** The agents wait out a brief refusal themselves, so this is short. */
const WAIT_AFTER_FAULT_MS = 1000;

/** A status lists every attempt, so a larger plan gets fewer of them, and they take the same share of its time. */
const statusGap = (attempts: number) => Math.max(100, attempts / 2);

/** Runs attempts until none is left or none may start. */
export async function runTurns(
  plan: Plan,
  shared: Omit<Sitting, 'maySpend' | 'working'>,
  { jobs, budget, signal, pause, onStatus }: Steering,
): Promise<RunStop> {
  const { book } = shared.recorder;
  const turns = new Turns(plan, book, budget);
  const failures: unknown[] = [];
  const isStopping = () => signal.aborted || pause.aborted || failures.length > 0;
  const working = new Set<AttemptId>();
  const sitting: Sitting = {
    ...shared,
    working,
    maySpend: (attempt) => !isStopping() && turns.maySpend(attempt),
  };
  const pace = { graded: 0, seconds: 0 };

  let timer: NodeJS.Timeout | undefined;
  const report = () => {
    timer = undefined;
    const { left, running } = turns;
    const secondsLeft = pace.graded > 0 ? (pace.seconds / pace.graded) * Math.ceil(left / jobs) : null;
    onStatus({ ...book.status(null, { running, working: working.size }), secondsLeft });
  };
  const gap = statusGap(plan.tasks.length * plan.attempts * (plan.challengers.length + 1));

  async function takeTurn(attempt: AttemptId): Promise<void> {
    const started = performance.now();
    let how: TurnEnd = 'put-off';
    try {
      const faults = turns.faultsOf(attempt);
      if (faults > 0) await wait(faults * WAIT_AFTER_FAULT_MS, null, { signal });
      how = await tryAttempt(sitting, attempt);
    } finally {
      turns.end(attempt, how);
    }
    if (!turns.needsBaseline(attempt.task)) await shared.baselines.drop(attempt.task);
    if (how !== 'graded') return;
    pace.graded++;
    pace.seconds += (performance.now() - started) / 1000;
  }

  report();
  const underWay = new Set<Promise<unknown>>();
  for (;;) {
    while (underWay.size < jobs && !isStopping()) {
      const attempt = turns.take();
      if (!attempt) break;
      // After an error, the others finish: they are paid for.
      const turn: Promise<unknown> = takeTurn(attempt)
        .catch((error: unknown) => signal.aborted || failures.push(error))
        .finally(() => underWay.delete(turn));
      underWay.add(turn);
    }
    if (underWay.size === 0) break;
    timer ??= setTimeout(report, gap);
    await Promise.race(underWay);
  }
  clearTimeout(timer);

  if (failures.length > 0) throw failures[0];
  if (turns.halt === 'faults') return 'faults';
  if (turns.left === 0) return 'finished';
  return signal.aborted ? 'cancelled' : pause.aborted ? 'paused' : 'budget';
}
