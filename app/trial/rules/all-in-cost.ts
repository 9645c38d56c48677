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
  const known = graded(results);
  return 2 * known.filter(({ cost }) => cost !== undefined).length >= known.length;
}

/** An attempt that gave no cost, as after a timeout, is charged at the option's usual rate for as long as it ran. */
function pricer(results: readonly TurnResult[]): (result: TurnResult) => number {
  const costed = graded(results).filter(({ cost }) => cost !== undefined);
  const dollars = sum(costed.map(({ cost = 0 }) => cost));
  const time = sum(costed.map(({ seconds = NaN }) => seconds));
  return ({ cost, seconds }) =>
    cost ?? (time > 0 && seconds !== undefined ? (dollars * seconds) / time : dollars / (costed.length || 1));
}

interface Sums {
  tasks: number;
  failed: number;
  cost: number;
}

/** One option's means at each task, over its first turns. A forecast takes thousands of looks, so each adds only the new turns. */
export class TaskMeans {
  /** By task: the graded attempts, the share of them that failed, and their mean cost. */
  readonly tries: number[] = [];
  readonly failed: number[] = [];
  readonly cost: number[] = [];
  /** Over the tasks that have a graded attempt. */
  readonly sums: Sums = { tasks: 0, failed: 0, cost: 0 };
  private turns = 0;
  private hasEstimates = false;

  constructor(
    private readonly results: readonly TurnResult[],
    private readonly tasks: number,
    private readonly countsCost: boolean,
  ) {}

  /** The means over this many turns, which are no fewer than before. These ones must not be used afterwards. */
  upTo(attempts: number): TaskMeans {
    const { results, tasks, countsCost, tries, failed, cost, sums } = this;
    const turns = Math.min(attempts, results.length);
    // An estimate rests on all the turns so far, so it changes with them.
    if (this.hasEstimates) return new TaskMeans(results, tasks, countsCost).upTo(turns);
    let estimate: ReturnType<typeof pricer> | undefined;
    for (let turn = this.turns; turn < turns; turn++) {
      const result = results[turn];
      if (turn < tasks) {
        tries.push(0);
        failed.push(0);
        cost.push(0);
      }
      if (!result || result.passed === null) continue;
      const task = turn % tasks;
      const count = (tries[task] = (tries[task] ?? 0) + 1);
      const paid = countsCost ? (result.cost ?? (estimate ??= pricer(results.slice(0, turns)))(result)) : 0;
      const moreFailed = ((result.passed ? 0 : 1) - (failed[task] ?? 0)) / count;
      const moreCost = (paid - (cost[task] ?? 0)) / count;
      failed[task] = (failed[task] ?? 0) + moreFailed;
      cost[task] = (cost[task] ?? 0) + moreCost;
      if (count === 1) sums.tasks += 1;
      sums.failed += moreFailed;
      sums.cost += moreCost;
    }
    this.turns = turns;
    this.hasEstimates = estimate !== undefined;
    return this;
  }

  /** Summed afresh, so that no rounding is left from the earlier turns. */
  sumsOnTasksOf(other: TaskMeans = this): Sums {
    const sums = { tasks: 0, failed: 0, cost: 0 };
    this.tries.forEach((tries, task) => {
      if (!tries || !other.tries[task]) return;
      sums.tasks += 1;
      sums.failed += this.failed[task] ?? 0;
      sums.cost += this.cost[task] ?? 0;
    });
    return sums;
  }
}

export class AllInCost {
  constructor(
    private readonly course: RaceCourse,
    readonly countsCost: boolean,
    private readonly challengers: number,
  ) {}

  /** Null where none of the tasks was graded. */
  means(sums: Sums): RaceMeans | null {
    if (sums.tasks === 0) return null;
    const failed = sums.failed / sums.tasks;
    const cost = sums.cost / sums.tasks;
    return {
      passRate: 100 * (1 - failed),
      cost: this.countsCost ? cost : null,
      allIn: cost + this.course.failureCost * failed,
    };
  }

  /** On the tasks that were graded for both, and null if there are none. `error` is the standard error. */
  saving(own: TaskMeans, other: TaskMeans, attempts: number) {
    const { failureCost, tasks } = this.course;
    const { tries, cost, failed } = own;
    const { tries: theirTries, cost: theirCost, failed: theyFailed } = other;
    let count = 0;
    let total = 0;
    let squares = 0;
    for (let task = 0; task < tries.length; task++) {
      if (!tries[task] || !theirTries[task]) continue;
      const saving =
        ((theirCost[task] ?? 0) - (cost[task] ?? 0)) / failureCost +
        ((theyFailed[task] ?? 0) - (failed[task] ?? 0));
      count += 1;
      total += saving;
      squares += saving * saving;
    }
    if (count === 0) return null;
    const passes = Math.max(1, Math.floor(attempts / tasks));
    const { centre, error, degrees } = padded({ count, total, squares }, passes);
    const bound = error * criticalValue(degrees, this.challengers);
    return {
      tasks: count,
      saving: {
        mean: failureCost * centre,
        low: failureCost * (centre - bound),
        high: failureCost * (centre + bound),
      },
      error: failureCost * error,
    };
  }

  compare(own: TaskMeans, other: TaskMeans, attempts: number): (HeadToHead & { error: number }) | null {
    const [ours, theirs] = [this.means(own.sumsOnTasksOf(other)), this.means(other.sumsOnTasksOf(own))];
    const saving = this.saving(own, other, attempts);
    return saving && ours && theirs && { ...saving, own: ours, other: theirs };
  }
}

export const raceConfidence = (challengers: number): number => 1 - (2 * ALPHA) / Math.max(1, challengers);

/** By challengers, then by degrees of freedom. Replays ask for the same few many thousands of times. */
const criticalValues: Partial<Partial<number[]>[]> = [];
const criticalValue = (degrees: number, challengers: number): number =>
  ((criticalValues[challengers] ??= [])[degrees] ??= tCritical(degrees, raceConfidence(challengers)));
