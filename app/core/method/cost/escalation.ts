import type { Escalation } from '../../findings/cost';
import type { Row } from '../../model/board';
import type { EscalationPair } from '../../model/costing';
import { mean, wilson } from '../../stats';

/** Costs by task that are further than this share from the row's own were counted at other prices. */
const COST_GAP = 0.05;

export type Pairable = Row & { score: number; costPerTask: number };

export function isPairable<T extends Row>(row: T): row is T & Pairable {
  const costs = row.perTask?.costs?.filter((cost) => cost !== null) ?? [];
  if (costs.length === 0 || !row.score || !row.costPerTask) return false;
  return Math.abs(mean(costs) / row.costPerTask - 1) <= COST_GAP;
}

/** The best row, after the cheaper row that pays least for a success. Their joint result plays no part. */
function defaultPair(rows: readonly Pairable[]): EscalationPair | null {
  const [strong] = rows.toSorted((a, b) => b.score - a.score || a.costPerTask - b.costPerTask);
  const [cheap] = rows
    .filter((row) => strong && row.costPerTask < strong.costPerTask)
    .sort((a, b) => a.costPerTask / a.score - b.costPerTask / b.score);
  return strong && cheap ? { cheap: cheap.key, strong: strong.key } : null;
}

function attemptAt({ perTask }: Row, task: number): { rate: number; cost: number } | null {
  const [rate = null, cost = null] = [perTask?.rates[task], perTask?.costs?.[task]];
  return rate === null || cost === null ? null : { rate, cost };
}

function escalate(rows: readonly Row[], pair: EscalationPair, monthlyTasks: number) {
  const [cheap, strong] = [pair.cheap, pair.strong].map((key) => rows.find((row) => row.key === key));
  if (!cheap?.perTask || !strong || cheap === strong) return null;
  const shared = cheap.perTask.rates.flatMap((_, task) => {
    const [first, second] = [attemptAt(cheap, task), attemptAt(strong, task)];
    return first && second ? [{ first, second, failed: 1 - first.rate }] : [];
  });
  if (shared.length === 0) return null;
  const rate = mean(shared.map(({ first, second, failed }) => first.rate + failed * second.rate));
  const costPerTask = mean(shared.map(({ first, second, failed }) => first.cost + failed * second.cost));
  const { low, high } = wilson(rate, shared.length);
  return {
    ...pair,
    tasks: shared.length,
    escalated: mean(shared.map(({ failed }) => failed)),
    score: 100 * rate,
    band: { low: 100 * low, high: 100 * high },
    costPerTask,
    costPerSuccess: rate > 0 ? costPerTask / rate : null,
    monthlyCost: costPerTask * monthlyTasks,
    alone: {
      score: 100 * mean(shared.map(({ second }) => second.rate)),
      costPerTask: mean(shared.map(({ second }) => second.cost)),
    },
  };
}

/** For the user's pair while both are candidates and share a task; else for the default pair. */
export function escalationOf(
  rows: readonly Pairable[],
  chosen: EscalationPair | null,
  monthlyTasks: number,
): Escalation | null {
  const own = chosen && escalate(rows, chosen, monthlyTasks);
  if (own) return { ...own, chosen: true };
  const pair = defaultPair(rows);
  const usual = pair && escalate(rows, pair, monthlyTasks);
  return usual && { ...usual, chosen: false };
}
