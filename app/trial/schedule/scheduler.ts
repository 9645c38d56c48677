import { sum } from '../../core/stats';
import type { AttemptId, RunLimits } from '../attempts/run-status';
import { attemptKey } from '../journal/entries';
import { candidatesToRun, type Plan } from '../plan/plan';
import type { RunState } from './run-state';

/** Retry a fault twice, since most outages are brief. */
export const MOST_TRIES = 3;
const MOST_FAULTS_IN_A_ROW = 3;
/** Costs vary widely between attempts, so one runs beside others only with a share of this many times its likely cost. */
const HEADROOM = 5;
/** Sums of dollars are not exact. */
const ROUNDING = 1e-9;

/** A `postponed` attempt never reached its agent, or met a rate limit or its share of the budget: it keeps its retries. `setup-failed` means that the task's setup failed at every try. */
export type AttemptEnd = 'graded' | 'fault' | 'setup-failed' | 'postponed';

/** Decides which attempt starts next and when the run must stop, from the run's state. It runs nothing. */
export class Scheduler {
  /** Once it is set, nothing more starts. */
  halt: 'budget' | 'faults' | null = null;
  /** By the attempts' keys. */
  readonly running = new Map<string, AttemptId>();

  /** A stack: the attempt that starts next is at the end. */
  private waiting: AttemptId[] = [];
  /** Nothing of a later stage starts until this one has ended, so no attempt is paid for past a stop. */
  private stage: number;
  private inLaterStages = 0;
  /** The dollars reserved for each running attempt that will spend. */
  readonly shares = new Map<AttemptId, number>();
  /** Candidates whose login or cost is not yet known. While there is one, only they may start, with one attempt each. */
  private readonly unproven: Set<string>;
  private readonly leftAtTask = new Map<string, number>();
  private readonly faultsOfAttempt = new Map<AttemptId, number>();
  /** Counted by candidate, since one candidate's passes would hide another's outage. */
  private readonly faultsInARow = new Map<string, number>();
  private readonly failedSetups = new Set<string>();

  constructor(
    plan: Plan,
    private readonly state: RunState,
    private readonly limits: RunLimits,
  ) {
    this.unproven = new Set(candidatesToRun(plan).filter((name) => !this.isProven(name)));
    this.stage = state.stageReached - 1;
    this.advance();
  }

  /** Once a stage has ended, queues the next one that has attempts left. */
  private advance(): void {
    const { state } = this;
    while (
      !this.halt &&
      this.waiting.length + this.running.size === 0 &&
      this.stage + 1 < state.stages.length
    ) {
      const due = state.dueIn(++this.stage);
      const open = due.filter((attempt) => !state.isSettled(attempt));
      const faulted = new Set(
        open.filter((attempt) => state.recordOf(attempt).ending).map(({ task }) => task),
      );
      // Work that is paid for but not graded comes first. Tasks that met faults come last, so that a broken one cannot block the rest.
      const rank = (attempt: AttemptId) => (faulted.has(attempt.task) ? 2 : state.ungraded(attempt) ? 0 : 1);
      this.waiting = open.sort((a, b) => rank(a) - rank(b)).reverse();
      for (const { task } of open) count(this.leftAtTask, task, 1);
      const running = new Set(due.map(({ candidate }) => candidate));
      this.inLaterStages = state.stages
        .slice(this.stage + 1)
        .flat()
        .filter(({ candidate }) => running.has(candidate)).length;
    }
  }

  /** How many attempts are waiting or running, or may come in a later stage. */
  get left(): number {
    return this.waiting.length + this.running.size + this.inLaterStages;
  }

  needsTask(task: string): boolean {
    return (this.leftAtTask.get(task) ?? 0) > 0;
  }

  faultsOf(attempt: AttemptId): number {
    return this.faultsOfAttempt.get(attempt) ?? 0;
  }

  private isProven(candidate: string): boolean {
    const { budget, allowUnknownCost } = this.limits;
    const lacksCost = budget !== null && !allowUnknownCost && this.state.unpriced.includes(candidate);
    return this.state.spendingOf(candidate).worked > 0 && !lacksCost;
  }

  private placeOfNext(): number {
    const next = this.waiting.at(-1);
    if (next && this.state.ungraded(next)) return this.waiting.length - 1;
    const isUnproven = ({ candidate }: AttemptId) => this.unproven.has(candidate);
    const busy = [...this.running.values()];
    if (this.unproven.size === 0 || !(busy.some(isUnproven) || this.waiting.findLast(isUnproven)))
      return this.waiting.length - 1;
    // Until it is known what an attempt costs, two at once could overshoot a budget twice over.
    if (this.limits.budget !== null && busy.length > 0) return -1;
    return this.waiting.findLastIndex(
      (attempt) => isUnproven(attempt) && !busy.some(({ candidate }) => candidate === attempt.candidate),
    );
  }

  /** Sets a share of the budget aside, if enough is free. The shares and the spend never add up to more than the budget. */
  private reserve(attempt: AttemptId): boolean {
    const { budget, jobs } = this.limits;
    if (budget === null) return true;
    this.shares.delete(attempt);
    const unspent = budget - this.state.likelySpent;
    const free = unspent - sum([...this.shares.values()]);
    const likely = this.state.likelyCost(attempt);
    const roomy = HEADROOM * likely;
    if (free <= ROUNDING || free + ROUNDING < (this.shares.size > 0 ? roomy : likely)) return false;
    const isProving = this.unproven.has(attempt.candidate);
    const share = Math.max(roomy, unspent / (isProving ? 1 : Math.min(jobs, this.left)));
    // What is too little for another attempt goes to this one.
    this.shares.set(attempt, free - share < roomy ? free : share);
    return true;
  }

  /** The attempt to start now, if there is one. A cheaper one never goes ahead of one that the budget holds back. */
  take(): AttemptId | null {
    const place = this.halt ? -1 : this.placeOfNext();
    const attempt = this.waiting[place];
    if (!attempt) return null;
    if (!this.state.ungraded(attempt) && !this.reserve(attempt)) return null;
    this.waiting.splice(place, 1);
    this.running.set(attemptKey(attempt), attempt);
    return attempt;
  }

  /** Asked again just before the agent runs, since a setup can take long. */
  maySpend(attempt: AttemptId): boolean {
    return !this.halt && this.reserve(attempt);
  }

  end(attempt: AttemptId, how: AttemptEnd): void {
    this.running.delete(attemptKey(attempt));
    this.shares.delete(attempt);
    if (how === 'postponed' || (how === 'fault' && count(this.faultsOfAttempt, attempt, 1) < MOST_TRIES)) {
      this.waiting.push(attempt);
      return;
    }
    const { candidate, task } = attempt;
    count(this.leftAtTask, task, -1);
    if (how === 'graded') this.afterGrade(attempt);
    else if (how === 'setup-failed') {
      if (this.failedSetups.add(task).size >= MOST_FAULTS_IN_A_ROW) this.halt = 'faults';
    } else if (this.unproven.has(candidate) || count(this.faultsInARow, candidate, 1) >= MOST_FAULTS_IN_A_ROW)
      this.halt = 'faults';
    this.advance();
  }

  private afterGrade(attempt: AttemptId): void {
    const { candidate } = attempt;
    this.failedSetups.clear();
    this.faultsInARow.delete(candidate);
    if (this.isProven(candidate)) this.unproven.delete(candidate);
    // An agent that was cut short may only have had no time to give its cost.
    else if (
      this.state.recordOf(attempt).work?.end === 'finished' ||
      this.state.spendingOf(candidate).worked >= MOST_TRIES
    )
      this.halt ??= 'budget';
  }
}

function count<Key>(counts: Map<Key, number>, key: Key, more: number): number {
  const total = (counts.get(key) ?? 0) + more;
  counts.set(key, total);
  return total;
}
