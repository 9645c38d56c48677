// A run in progress, as the window and the terminal show it.
import { z } from 'zod';
import type { RaceResult } from '../../core/findings/race';
import type { AttemptOutcome } from '../../core/model/outcome';

/** Which attempt of a plan. Numbers start at 1. */
export interface AttemptId {
  candidate: string;
  task: string;
  number: number;
}

export interface AttemptStatus extends AttemptId {
  /** A disqualified pass is `fail`. */
  state: 'waiting' | 'running' | Exclude<AttemptOutcome, 'not-run'>;
  cause: string | null;
  failedTests?: string[];
  /** A fault that a race has gone past, so that it is not tried again. */
  final?: true;
  cost: number | null;
  seconds: number | null;
}

/** Whether a resumed run would leave the attempt as it is. */
export const isDone = ({ state, final }: AttemptStatus): boolean =>
  state === 'fault' ? final === true : state !== 'waiting' && state !== 'running';

export const faultsToRetry = ({ attempts }: RunStatus): number =>
  attempts.filter((attempt) => attempt.state === 'fault' && !isDone(attempt)).length;

/** Why a run is not going on. `faults` is three environment faults in a row. */
export type RunStop = 'finished' | 'paused' | 'cancelled' | 'budget' | 'faults';

export interface RunStatus {
  /** Every attempt that was made or may still be. */
  attempts: AttemptStatus[];
  /** Dollars, tries that ended in a fault included, and how many tries have no known cost. */
  spent: number;
  uncosted: number;
  /** Estimates from the attempts so far; null until there is something to go by. */
  costLeft: number | null;
  secondsLeft: number | null;
  /** Candidates whose attempts have no known cost, so that a budget cannot be kept. */
  unpriced?: string[];
  /** The cause of the latest environment fault. */
  lastFault?: string;
  /** The rate limit that the run is waiting out. `until` is in milliseconds since 1970. */
  rateLimit?: { candidate: string; until: number };
  /** As saved with the run, once it has started. */
  limits?: RunLimits;
  /** Whether its attempts ran in a sandbox. Unknown before the first, and for those of earlier releases. */
  sealed?: boolean;
  /** How a race stands so far. */
  race?: RaceResult;
  /** Null while it runs. */
  stop: RunStop | null;
}

export const USUAL_JOBS = 2;

export const RunLimits = z.object({
  /** How many attempts at once. */
  jobs: z.int().positive(),
  /** Dollars for the whole runs folder; null for no limit. */
  budget: z.number().positive().nullable(),
  /** Whether the run goes on with a candidate whose cost the budget cannot count. */
  allowUnknownCost: z.boolean().optional(),
});
export type RunLimits = z.infer<typeof RunLimits>;

/** What an attempt left behind, as text to show. Null where it never got that far. */
export interface Receipt {
  patch: string | null;
  transcript: string | null;
  grading: string | null;
  /** Its task is in a blind review that is under way, so all of it is withheld. */
  inReview?: true;
  /** What the agent says that it really used. */
  models?: string[];
  effort?: string;
}

/** One step without a sandbox unseals them all. Unknown if there is none, or if one does not say. */
export function allSealed(steps: Iterable<boolean | undefined>): boolean | undefined {
  const seen = new Set(steps);
  if (seen.has(false)) return false;
  return seen.has(true) && !seen.has(undefined) ? true : undefined;
}
