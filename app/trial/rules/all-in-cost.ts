// An option's all-in cost a task, which is its spend plus the cost of its failures, and the saving of one over another.
import type { HeadToHead, RaceMeans } from '../../core/findings/race';
import { mean, padded, sum } from '../../core/stats';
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

interface TaskMeans {
  failed: number;
  cost: number;
}
type ByTask = Map<number, TaskMeans>;

export class AllInCost {
  constructor(
    private readonly course: RaceCourse,
    private readonly countsCost: boolean,
    private readonly challengers: number,
  ) {}

  byTask({ results }: Entrant, attempts: number): ByTask {
    const counted = results.slice(0, attempts);
    const costOf = this.countsCost ? pricer(counted) : () => 0;
    const totals = new Map<number, TaskMeans & { tries: number }>();
    counted.forEach((result, turn) => {
      if (result.passed === null) return;
      const task = turn % this.course.tasks;
      const total = totals.get(task) ?? { tries: 0, failed: 0, cost: 0 };
      total.tries++;
      total.failed += (Number(!result.passed) - total.failed) / total.tries;
      total.cost += (costOf(result) - total.cost) / total.tries;
      totals.set(task, total);
    });
    return totals;
  }

  private allIn = ({ cost, failed }: TaskMeans) => cost + this.course.failureCost * failed;

  means(tasks: readonly TaskMeans[]): RaceMeans {
    const failed = mean(tasks.map((task) => task.failed));
    const cost = mean(tasks.map((task) => task.cost));
    return {
      passRate: 100 * (1 - failed),
      cost: this.countsCost ? cost : null,
      allIn: this.allIn({ cost, failed }),
    };
  }

  /** Null where no task was graded for both. `error` is the standard error of the saving. */
  compare(own: ByTask, other: ByTask, attempts: number): (HeadToHead & { error: number }) | null {
    const { failureCost, tasks } = this.course;
    const shared = [...own].flatMap(([task, ours]) => {
      const theirs = other.get(task);
      return theirs ? [{ ours, theirs }] : [];
    });
    if (shared.length === 0) return null;
    const savings = shared.map(({ ours, theirs }) => (this.allIn(theirs) - this.allIn(ours)) / failureCost);
    const { centre, error, degrees } = padded(
      { count: savings.length, total: sum(savings), squares: sum(savings.map((each) => each * each)) },
      Math.max(1, Math.floor(attempts / tasks)),
    );
    const bound = error * criticalValue(degrees, this.challengers);
    const [low, middle, high] = [centre - bound, centre, centre + bound];
    return {
      tasks: shared.length,
      own: this.means(shared.map(({ ours }) => ours)),
      other: this.means(shared.map(({ theirs }) => theirs)),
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
