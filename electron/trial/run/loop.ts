import { setTimeout as wait } from 'node:timers/promises';
import type { AttemptId, RunLimits, RunStatus, RunStop } from '../../../app/trial/attempts/run-status';
import type { LockedPlan } from '../../../app/trial/plan/plan';
import { ruleOf } from '../../../app/trial/rules/rules';
import { type AttemptEnd, Scheduler } from '../../../app/trial/schedule/scheduler';
import { type RunContext, tryAttempt } from './attempt';

export interface RunControls extends RunLimits {
  /** Cancels: the attempts under way are ended. */
  signal: AbortSignal;
  /** Lets the attempts under way finish. */
  pause: AbortSignal;
  onStatus: (status: RunStatus) => void;
}

/** The wait before a retry is short, because the agents already retry brief refusals themselves. */
const WAIT_AFTER_FAULT_MS = 1000;

/** Milliseconds between status reports. A report lists every attempt, so a larger plan reports less often. */
const statusGap = (attempts: number) => Math.max(100, attempts / 2);

/** Runs attempts until none is left or none may start. */
export async function runAttempts(
  { plan, lock }: LockedPlan,
  shared: Omit<RunContext, 'maySpend' | 'working'>,
  { jobs, budget, signal, pause, onStatus }: RunControls,
): Promise<RunStop> {
  const { state } = shared.recorder;
  const scheduler = new Scheduler(plan, ruleOf(lock), state, budget);
  const failures: unknown[] = [];
  const isStopping = () => signal.aborted || pause.aborted || failures.length > 0;
  const working = new Set<AttemptId>();
  const context: RunContext = {
    ...shared,
    working,
    maySpend: (attempt) => !isStopping() && scheduler.maySpend(attempt),
  };
  const pace = { graded: 0, seconds: 0 };

  let timer: NodeJS.Timeout | undefined;
  const report = () => {
    timer = undefined;
    const { left, running } = scheduler;
    const secondsLeft = pace.graded > 0 ? (pace.seconds / pace.graded) * Math.ceil(left / jobs) : null;
    onStatus({ ...state.status(null, { running, working: working.size }), secondsLeft });
  };
  const gap = statusGap(plan.tasks.length * plan.attempts * (plan.challengers.length + 1));

  async function runOne(attempt: AttemptId): Promise<void> {
    const started = performance.now();
    let how: AttemptEnd = 'postponed';
    try {
      const faults = scheduler.faultsOf(attempt);
      if (faults > 0) await wait(faults * WAIT_AFTER_FAULT_MS, null, { signal });
      how = await tryAttempt(context, attempt);
    } finally {
      scheduler.end(attempt, how);
    }
    if (!scheduler.needsTask(attempt.task)) await shared.preparedTasks.drop(attempt.task);
    if (how !== 'graded') return;
    pace.graded++;
    pace.seconds += (performance.now() - started) / 1000;
  }

  report();
  const underWay = new Set<Promise<unknown>>();
  for (;;) {
    while (underWay.size < jobs && !isStopping()) {
      const attempt = scheduler.take();
      if (!attempt) break;
      // After an error, the others finish: they are paid for.
      const job: Promise<unknown> = runOne(attempt)
        .catch((error: unknown) => signal.aborted || failures.push(error))
        .finally(() => underWay.delete(job));
      underWay.add(job);
    }
    if (underWay.size === 0) break;
    timer ??= setTimeout(report, gap);
    await Promise.race(underWay);
  }
  clearTimeout(timer);

  if (failures.length > 0) throw failures[0];
  if (scheduler.halt === 'faults') return 'faults';
  if (scheduler.left === 0) return 'finished';
  return signal.aborted ? 'cancelled' : pause.aborted ? 'paused' : 'budget';
}
