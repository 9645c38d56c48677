import { DEFAULT_THRESHOLDS } from '../../core/model/thresholds';
import { sum } from '../../core/stats';
import { type Attempt, outcomeOf } from '../attempts/attempt';
import { allSealed, type AttemptId, type AttemptStatus, type RunStatus } from '../attempts/run-status';
import { attemptFrom, type AttemptRecord, recordAfter } from '../importers/journal';
import { attemptKey, type Entry, type Work } from '../journal/entries';
import { candidatesToRun, type Lock, type Plan, type TrialLimits } from '../plan/plan';
import { raceAfter } from '../rules/race';
import { ruleOf } from '../rules/rules';
import { CUT_OFF, Spending } from './budget';
import { inPlanOrder, stagesOf } from './order';

/** An attempt that was cut off is worth starting again only with this many times what it spent. */
const AFTER_CUT_OFF = 2;

/** The state of a run, built from its journal. Adding a line takes constant time. */
export class RunState {
  /** The highest try number so far. */
  tries = 0;
  readonly stages: readonly AttemptId[][];

  private readonly records = new Map<string, AttemptRecord>();
  private readonly spending = new Map<string, Spending>();
  private readonly seals = new Set<boolean | undefined>();
  private lastFault?: string;

  constructor(
    private readonly plan: Plan,
    entries: readonly Entry[],
    private readonly lock: Lock | null = null,
  ) {
    this.stages = stagesOf(plan, ruleOf(lock).looks(plan));
    for (const entry of entries) this.add(entry);
    for (const spending of this.spending.values()) spending.killed = spending.open;
  }

  add(entry: Entry): void {
    const record = recordAfter(this.recordOf(entry), entry);
    this.records.set(attemptKey(entry), record);
    this.tries = Math.max(this.tries, entry.try);
    if (entry.kind === 'start') this.spendingOf(entry.candidate).open++;
    if (entry.kind === 'spend') this.spendingOf(entry.candidate).pay(entry);
    if (entry.kind === 'work') this.spendingOf(entry.candidate).add(entry);
    if (entry.kind === 'work' || entry.kind === 'grade') this.seals.add(entry.sealed);
    if (record.ending === entry && entry.kind !== 'grade') this.lastFault = entry.cause;
  }

  recordOf(attempt: AttemptId): AttemptRecord {
    return this.records.get(attemptKey(attempt)) ?? {};
  }

  private get limits(): TrialLimits {
    return this.lock?.limits ?? DEFAULT_THRESHOLDS;
  }

  /** The attempts that have ended before a stage, as the judge counts them. They are built only if a rule reads them. */
  private *endedBefore(stage: number): Generator<Attempt> {
    for (const attempt of [
      ...(this.plan.kept?.attempts ?? []),
      ...this.stages
        .slice(0, stage)
        .flat()
        .map((id) => attemptFrom(this.recordOf(id))),
    ]) {
      if (attempt) yield { ...attempt, outcome: outcomeOf(attempt) };
    }
  }

  /** The last stage that has begun. The rule has gone past every earlier one, so their faults are not tried again. */
  get stageReached(): number {
    return Math.max(
      0,
      this.stages.findLastIndex((stage) => stage.some((id) => this.records.has(attemptKey(id)))),
    );
  }

  /** A stage's attempts, without those of the candidates that the rule has stopped by then. */
  dueIn(stage: number): AttemptId[] {
    const running = ruleOf(this.lock).whoStillRuns(this.plan, this.endedBefore(stage), this.limits);
    return (this.stages[stage] ?? []).filter(({ candidate }) => running.includes(candidate));
  }

  private get due(): AttemptId[] {
    const reached = this.stageReached;
    return this.stages.flatMap((_, stage) => (stage < reached ? [] : this.dueIn(stage)));
  }

  get isFinished(): boolean {
    return this.due.every((attempt) => this.isSettled(attempt));
  }

  /** Whether the attempt has its final grade. One that ended in a fault may still be retried. */
  isSettled(attempt: AttemptId): boolean {
    return this.recordOf(attempt).ending?.kind === 'grade';
  }

  /** The agent's work, where that is paid for and only its grade is missing. */
  ungraded(attempt: AttemptId): Work | null {
    const { work } = this.recordOf(attempt);
    return work && work.end !== 'fault' && !this.isSettled(attempt) ? work : null;
  }

  spendingOf(candidate: string): Spending {
    const spending = this.spending.get(candidate) ?? new Spending();
    this.spending.set(candidate, spending);
    return spending;
  }

  /** Candidates that have worked and never had a cost. */
  get unpriced(): string[] {
    return candidatesToRun(this.plan).filter((candidate) => {
      const { worked, usualCost } = this.spendingOf(candidate);
      return worked > 0 && usualCost === null;
    });
  }

  /** The spend, with estimates for tries that gave no cost. Those under way are left out. */
  get likelySpent(): number {
    return sum([...this.spending.values()].map(({ likelySpent }) => likelySpent));
  }

  /** What a new try is likely to cost. A candidate's first is assumed to cost as much as the dearest other's. */
  likelyCost(attempt: AttemptId): number {
    const { usualCost, worked } = this.spendingOf(attempt.candidate);
    const { work } = this.recordOf(attempt);
    const dearest = Math.max(0, ...[...this.spending.values()].map((each) => each.usualCost ?? 0));
    const cutOffAt = work?.cause === CUT_OFF ? (work.cost ?? 0) : 0;
    return Math.max(usualCost ?? (worked > 0 ? 0 : dearest), AFTER_CUT_OFF * cutOffAt);
  }

  private statusOf(id: AttemptId, running: boolean): AttemptStatus {
    const attempt = running ? null : attemptFrom(this.recordOf(id));
    const { outcome = 'not-run', disqualified, cause = null, cost = null, seconds = null } = attempt ?? {};
    if (outcome === 'not-run') return { ...id, state: running ? 'running' : 'waiting', cause, cost, seconds };
    return disqualified === undefined
      ? {
          ...id,
          state: outcome,
          cause,
          ...(attempt?.failedTests && { failedTests: attempt.failedTests }),
          cost,
          seconds,
        }
      : { ...id, state: 'fail', cause: `Disqualified: ${disqualified}`, cost, seconds };
  }

  /** `running` holds the attempts under way, and `working` counts those whose agent is running. `usedUp` is a budget that ran out. Only a runner knows the time left. */
  status(
    stop: RunStatus['stop'],
    {
      running = new Map(),
      working = 0,
      usedUp,
    }: { running?: ReadonlyMap<string, unknown>; working?: number; usedUp?: number } = {},
  ): RunStatus {
    const { due, plan, limits } = this;
    const past = this.stages
      .slice(0, this.stageReached)
      .flat()
      .filter((id) => this.recordOf(id).ending)
      .map((id) => this.statusOf(id, false))
      .map((status): AttemptStatus => (status.state === 'fault' ? { ...status, final: true } : status));
    const costsLeft = due
      .filter((id) => !this.isSettled(id) && !this.ungraded(id))
      .map((id) => this.spendingOf(id.candidate).usualCost && this.likelyCost(id));
    const all = [...this.spending.values()];
    const spent = sum(all.map((each) => each.spent));
    const { unpriced, lastFault } = this;
    const sealed = allSealed(this.seals);
    return {
      attempts: inPlanOrder(plan, [
        ...past,
        ...due.map((id) => this.statusOf(id, running.has(attemptKey(id)))),
      ]),
      spent,
      uncosted: sum(all.map(({ uncosted, open }) => uncosted + open)) - working,
      costLeft: costsLeft.every((cost) => cost !== null) ? sum(costsLeft) : null,
      secondsLeft: null,
      ...(unpriced.length > 0 && { unpriced }),
      ...(lastFault !== undefined && { lastFault }),
      ...(sealed !== undefined && { sealed }),
      ...(plan.race && {
        race: raceAfter(plan, [...this.endedBefore(Infinity)], limits, {
          spent: spent || null,
          stoppedAtBudget: usedUp ?? null,
        }),
      }),
      stop,
    };
  }
}
