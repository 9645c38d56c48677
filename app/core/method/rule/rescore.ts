import type { PerTask, Row } from '../../model/board';
import { mean, sum } from '../../stats';
import { countsDiffer } from './candidates';

/** A row as it is judged, which may not be the figure that the board prints. */
export interface Scored extends Row {
  publishedScore: number | null;
  rescoredOn: 'first-try' | 'shared-tasks' | null;
}

export const needsMoreThan = (row: Row, budget: number | null): boolean =>
  budget !== null && row.attempts !== null && parseInt(row.attempts) > budget;

/** The row within the user's attempt budget, where the board publishes a first try. */
export function withinBudget(row: Row, budget: number | null): Scored {
  if (!row.firstTry || !needsMoreThan(row, budget)) return { ...row, publishedScore: null, rescoredOn: null };
  return {
    ...row,
    ...row.firstTry,
    attempts: '1',
    firstTry: null,
    // These describe the run with its retries.
    spread: null,
    perTask: null,
    byLanguage: undefined,
    costPerTask: null,
    tokensPerTask: null,
    publishedScore: row.score,
    rescoredOn: 'first-try',
  };
}

function onTasks(row: Scored, all: PerTask, shared: readonly boolean[]): Scored {
  const rates = all.rates.map((rate, task) => (shared[task] ? rate : null));
  const attempts = all.attempts?.map((count, task) => (shared[task] ? count : 0)) ?? null;
  const kept = rates.filter((rate) => rate !== null);
  const costs = all.costs?.filter((_, task) => shared[task]) ?? [null];
  const cost = costs.every((each) => each !== null) ? mean(costs) : 0;
  return {
    ...row,
    score: 100 * mean(kept),
    tasks: kept.length,
    passes: kept.every(Number.isInteger) ? sum(kept) : null,
    spread: null,
    perTask: { ...all, rates, attempts },
    // The whole run's cost and first try say nothing of these tasks alone.
    costPerTask: cost > 0 ? cost : null,
    firstTry: null,
    publishedScore: row.score,
    rescoredOn: 'shared-tasks',
  };
}

/** Which tasks every scored row ran; null unless all of them have per-task results. */
export function sharedTasks(rows: readonly Row[]): boolean[] | null {
  const details = rows.filter((row) => row.score !== null).map((row) => row.perTask);
  if (!details.every((detail) => detail !== null)) return null;
  const all = details[0]?.rates;
  if (!all) return null;
  const partial = details.filter(({ rates }) => rates.length < all.length || rates.includes(null));
  return all.map((_, task) => partial.every(({ rates }) => (rates[task] ?? null) !== null));
}

/** Rows that ran different tasks, scored again on those that all of them ran. */
export function onSharedTasks(rows: Scored[], gap: number): Scored[] {
  if (!rows.some(({ perTask }) => perTask?.rates.includes(null))) return rows;
  const shared = sharedTasks(rows);
  const count = shared?.filter(Boolean).length ?? 0;
  if (!shared || count === 0) return rows;
  const ran = (row: Row) => row.perTask?.rates.filter((rate) => rate !== null).length ?? count;
  if (!rows.some((row) => countsDiffer(ran(row), count, gap))) return rows;
  return rows.map((row) => (row.perTask && row.score !== null ? onTasks(row, row.perTask, shared) : row));
}
