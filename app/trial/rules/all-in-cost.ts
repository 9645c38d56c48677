// An option's all-in cost a task, which is its spend plus the cost of its failures, and the saving of one over another.
import type { HeadToHead, RaceMeans } from '../../core/findings/race';
import { padded, sum } from '../../core/stats';
import { tCritical } from '../../core/stats/student';

/** The chance of a false stop at one look, shared among the challengers. It is small because there are many looks. */
const ALPHA = 0.01;

/** What one option did at one turn. `passed` is null for an attempt that ended with no grade. */
export interface TurnResult {
  passed: boolean | null;
  cost?: number;
  seconds?: number;
}

/** An option's results from the first turn on, with none missing between them. */
export interface Entrant {
  name: string;
  results: readonly TurnResult[];
}

export interface RaceCourse {
  failureCost: number;
  /** The turns go round the tasks, so turn `i` is at task `i % tasks`. */
  tasks: number;
  mostAttempts: number;
  fewestTasks: number;
}

const graded = (results: readonly TurnResult[]) => results.filter(({ passed }) => passed !== null);

/** With fewer than half its costs reported, an option's cost would be a guess. */
export function hasCosts(results: readonly TurnResult[]): boolean {
  const known = graded(results).map(({ cost }) => Number(cost !== undefined));
  return 2 * sum(known) >= known.length;
}

/** An attempt that gave no cost, as after a timeout, is charged at the option's usual rate for as long as it ran. */
function pricer(results: readonly TurnResult[]): (result: TurnResult) => number {
  const costed = graded(results).filter(({ cost }) => cost !== undefined);
  const dollars = sum(costed.map(({ cost = 0 }) => cost));
  const time = sum(costed.map(({ seconds = NaN }) => seconds));
  return ({ cost, seconds }) =>
    cost ?? (time > 0 && seconds !== undefined ? (dollars * seconds) / time : dollars / (costed.length || 1));
}

/** One option's means at each task. A forecast asks for thousands, so they are kept as plain arrays of numbers. */
interface ByTask {
  /** The tasks with a graded attempt. The other arrays are indexed by task. */
  graded: number[];
  tries: number[];
  failed: number[];
  cost: number[];
}

const zeros = (count: number) => new Array<number>(count).fill(0);

export class AllInCost {
  constructor(
    private readonly course: RaceCourse,
    private readonly countsCost: boolean,
    private readonly challengers: number,
  ) {}

  byTask({ results }: Entrant, attempts: number): ByTask {
    const turns = Math.min(attempts, results.length);
    const size = Math.min(turns, this.course.tasks);
    const means: ByTask = { graded: [], tries: zeros(size), failed: zeros(size), cost: zeros(size) };
    const { tries, failed, cost } = means;
    let estimate: ReturnType<typeof pricer> | undefined;
    for (let turn = 0; turn < turns; turn++) {
      const result = results[turn];
      if (!result || result.passed === null) continue;
      const task = turn % size;
      const count = (tries[task] = (tries[task] ?? 0) + 1);
      if (count === 1) means.graded.push(task);
      const paid = this.countsCost
        ? (result.cost ?? (estimate ??= pricer(results.slice(0, turns)))(result))
        : 0;
      const failedBefore = failed[task] ?? 0;
      const costBefore = cost[task] ?? 0;
      failed[task] = failedBefore + ((result.passed ? 0 : 1) - failedBefore) / count;
      cost[task] = costBefore + (paid - costBefore) / count;
    }
    return means;
  }

  /** Null where none of the tasks was graded. */
  means(own: ByTask): RaceMeans | null {
    return own.graded.length > 0 ? this.meansAt(own.graded, own) : null;
  }

  private meansAt(tasks: readonly number[], own: ByTask): RaceMeans {
    let failures = 0;
    let spend = 0;
    for (const task of tasks) {
      failures += own.failed[task] ?? 0;
      spend += own.cost[task] ?? 0;
    }
    const [failed, cost] = [failures / tasks.length, spend / tasks.length];
    return {
      passRate: 100 * (1 - failed),
      cost: this.countsCost ? cost : null,
      allIn: cost + this.course.failureCost * failed,
    };
  }

  /** Null where no task was graded for both. `error` is the standard error of the saving. */
  compare(own: ByTask, other: ByTask, attempts: number): (HeadToHead & { error: number }) | null {
    const { failureCost, tasks } = this.course;
    const shared = own.graded.filter((task) => other.tries[task]);
    if (shared.length === 0) return null;
    let total = 0;
    let squares = 0;
    for (const task of shared) {
      const ours = (own.cost[task] ?? 0) + failureCost * (own.failed[task] ?? 0);
      const theirs = (other.cost[task] ?? 0) + failureCost * (other.failed[task] ?? 0);
      const saving = (theirs - ours) / failureCost;
      total += saving;
      squares += saving * saving;
    }
    const { centre, error, degrees } = padded(
      { count: shared.length, total, squares },
      Math.max(1, Math.floor(attempts / tasks)),
    );
    const bound = error * criticalValue(degrees, this.challengers);
    const [low, middle, high] = [centre - bound, centre, centre + bound];
    return {
      tasks: shared.length,
      own: this.meansAt(shared, own),
      other: this.meansAt(shared, other),
      saving: { mean: failureCost * middle, low: failureCost * low, high: failureCost * high },
      error: failureCost * error,
    };
  }
}

export const raceConfidence = (challengers: number): number => 1 - (2 * ALPHA) / Math.max(1, challengers);

/** Replays ask for the same few values many thousands of times. */
const criticalValues = new Map<string, number>();
function criticalValue(degrees: number, challengers: number): number {
  const key = `${degrees} ${challengers}`;
  const value = criticalValues.get(key) ?? tCritical(degrees, raceConfidence(challengers));
  criticalValues.set(key, value);
  return value;
}
