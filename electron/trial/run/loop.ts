import { setTimeout as sleep } from 'node:timers/promises';
import type { AttemptId, RunLimits, RunStatus, RunStop } from '../../../app/trial/attempts/run-status';
import type { LockedPlan } from '../../../app/trial/plan/plan';
import { RateLimits } from '../../../app/trial/schedule/rate-limits';
import { type AttemptEnd, Scheduler } from '../../../app/trial/schedule/scheduler';
import { type RunContext, tryAttempt } from './attempt';

export interface RunControls extends RunLimits {
  /** Cancels: the attempts under way are ended. */
  signal: AbortSignal;
  /** Lets the attempts under way finish. */
  pause: AbortSignal;
  /** False makes a rate limit a fault like any other. */
  wait?: boolean;
  onStatus: (status: RunStatus) => void;
}

/** The wait before a retry is short, because the agents already retry brief refusals themselves. */
const WAIT_AFTER_FAULT_MS = 1000;

/** A timer stands still while the computer sleeps, so a long wait looks at the clock this often. */
const CLOCK_CHECK_MS = 1000;

/** Milliseconds between status reports. A report lists every attempt, so a larger plan reports less often. */
const statusGap = (attempts: number) => Math.max(100, attempts / 2);

/** Runs attempts until none is left or none may start. */
export async function runAttempts(
  { plan }: LockedPlan,
  shared: Omit<RunContext, 'maySpend' | 'shares' | 'waitOut' | 'working'>,
  { signal, pause, wait = true, onStatus, ...limits }: RunControls,
): Promise<RunStop> {
  const { state } = shared.recorder;
  const { jobs } = limits;
  const scheduler = new Scheduler(plan, state, limits);
  const rateLimits = new RateLimits();
  const rateLimit = () => rateLimits.waitAt(Date.now());
  const stopped = AbortSignal.any([signal, pause]);
  const failures: unknown[] = [];
  const isStopping = () => stopped.aborted || failures.length > 0;
  const isHeld = () => rateLimit() !== undefined && !isStopping() && !scheduler.halt && scheduler.left > 0;
  const working = new Set<AttemptId>();
  const context: RunContext = {
    ...shared,
    working,
    maySpend: (attempt) => !isStopping() && !rateLimit() && scheduler.maySpend(attempt),
    shares: scheduler.shares,
    waitOut: (candidate, resetsAt) => wait && rateLimits.hit(candidate, Date.now(), resetsAt),
  };
  const pace = { graded: 0, seconds: 0 };

  let timer: NodeJS.Timeout | undefined;
  const report = () => {
    timer = undefined;
    const { left, running } = scheduler;
    const secondsLeft = pace.graded > 0 ? (pace.seconds / pace.graded) * Math.ceil(left / jobs) : null;
    onStatus({
      ...state.status(null, { running, working: working.size }),
      secondsLeft,
      rateLimit: rateLimit(),
    });
  };
  const gap = statusGap(plan.tasks.length * plan.attempts * (plan.challengers.length + 1));

  async function runOne(attempt: AttemptId): Promise<void> {
    const started = performance.now();
    let how: AttemptEnd = 'postponed';
    try {
      const faults = scheduler.faultsOf(attempt);
      if (faults > 0) await sleep(faults * WAIT_AFTER_FAULT_MS, null, { signal });
      how = await tryAttempt(context, attempt);
    } finally {
      scheduler.end(attempt, how);
    }
    if (!scheduler.needsTask(attempt.task)) await shared.preparedTasks.drop(attempt.task);
    if (how !== 'graded') return;
    rateLimits.clear(attempt.candidate, Date.now());
    pace.graded++;
    pace.seconds += (performance.now() - started) / 1000;
  }

  async function waitForLimit(): Promise<void> {
    while (isHeld()) await sleep(CLOCK_CHECK_MS, null, { signal: stopped }).catch(() => null);
  }

  report();
  const underWay = new Set<Promise<unknown>>();
  for (;;) {
    const isWaiting = isHeld();
    while (underWay.size < jobs && !isStopping() && !isWaiting) {
      const attempt = scheduler.take();
      if (!attempt) break;
      // After an error, the others finish: they are paid for.
      const job: Promise<unknown> = runOne(attempt)
        .catch((error: unknown) => signal.aborted || failures.push(error))
        .finally(() => underWay.delete(job));
      underWay.add(job);
    }
    if (underWay.size === 0 && !isWaiting) break;
    timer ??= setTimeout(report, gap);
    await Promise.race([...underWay, ...(isWaiting ? [waitForLimit()] : [])]);
  }
  clearTimeout(timer);

  if (failures.length > 0) throw failures[0];
  if (scheduler.halt === 'faults') return 'faults';
  if (scheduler.left === 0) return 'finished';
  return signal.aborted ? 'cancelled' : pause.aborted ? 'paused' : 'budget';
}
