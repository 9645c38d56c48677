import { remembered } from '../../base';
import type { BoardAnalysis } from '../../findings/board';
import type { BoardCost, Escalation } from '../../findings/cost';
import type { Standing } from '../../findings/standing';
import type { PerTask, Row } from '../../model/board';
import type { BoardEntry } from '../../model/board-entry';
import type { Costing, EscalationPair } from '../../model/costing';
import { mean, wilson } from '../../stats';
import { comparesModels, failsOn } from '../compare/versus';
import { pricesOn } from '../prices/price-match';
import type { Context } from '../rule/context';
import { fillBoard } from '../rule/filled-board';
import { asNamed } from '../rule/option-rows';
import { candidateRows } from '../rule/verdict';

/** Costs by task that are further than this share from the row's own were counted at other prices. */
const COST_GAP = 0.05;

type Pairable = Row & { score: number; costPerTask: number };

const meanCosts = new WeakMap<PerTask, { mean: number }>();

function isPairable<T extends Row>(row: T): row is T & Pairable {
  const { perTask, score, costPerTask } = row;
  if (!perTask?.costs || !score || !costPerTask) return false;
  const costs = remembered(meanCosts, perTask, () => ({
    mean: mean(perTask.costs?.filter((cost) => cost !== null) ?? []),
  }));
  return Math.abs(costs.mean / costPerTask - 1) <= COST_GAP;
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

/** For the user's pair while both are candidates and share a task; else for the default pair of the options as named. */
function escalationOf(
  rows: readonly Pairable[],
  board: BoardAnalysis,
  chosen: EscalationPair | null,
  monthlyTasks: number,
): Escalation | null {
  const own = chosen && escalate(rows, chosen, monthlyTasks);
  if (own) return { ...own, chosen: true };
  const named = new Set(asNamed(board.rows).map(({ key }) => key));
  const pair = defaultPair(rows.filter(({ key }) => named.has(key)));
  const usual = pair && escalate(rows, pair, monthlyTasks);
  return usual && { ...usual, chosen: false };
}

export type Priced = Standing & { score: number; costPerTask: number };

export const isPriced = (row: Standing): row is Priced => row.score !== null && row.costPerTask !== null;

export const runAlike = (board: BoardAnalysis): boolean => !failsOn(board, 'harness', 'attempts');

/** Whether the score is a share of tasks passed, so that a success has a price. */
export const countsSuccesses = ({ scale }: BoardAnalysis): boolean =>
  scale.unit === 'percent' && scale.higherIsBetter;

/** What rows are compared on: the cost of a success where there is such a thing, else of a task. */
const priceOf = (row: Priced, board: BoardAnalysis): number =>
  countsSuccesses(board) ? (row.costPerSuccess ?? Infinity) : row.costPerTask;

function cheapSteps(board: BoardAnalysis): Pick<BoardCost, 'cheapestTied' | 'nextCheaper'> {
  const price = (row: Priced) => priceOf(row, board);
  const rows = comparesModels(board)
    ? asNamed(board.rows)
        .filter(isPriced)
        .filter((row) => price(row) < Infinity)
    : [];
  const [cheapest] = rows.filter((row) => row.shortlisted).sort((a, b) => price(a) - price(b));
  const cheaper = rows.filter(
    (row) => cheapest && row.band && row.costPerTask < cheapest.costPerTask && price(row) < price(cheapest),
  );
  const [next] = cheaper.filter((row) => row.score === cheaper[0]?.score).sort((a, b) => price(a) - price(b));
  return { cheapestTied: cheapest?.key ?? null, nextCheaper: next?.key ?? null };
}

export function costOf(
  entry: BoardEntry,
  board: BoardAnalysis,
  context: Context,
  { monthlyTasks }: Costing,
): BoardCost {
  const priced = board.rows.filter(isPriced);
  const published = (
    priced.length > 0 ? candidateRows(entry, fillBoard(entry, pricesOn(entry, context)), context) : []
  ).filter((row) => row.costPerTask !== null);
  const publishedKeys = new Set(published.map(({ key }) => key));
  const days = published.flatMap(({ date }) => date ?? []).sort();
  const [from, to] = [days[0], days.at(-1)];
  const today = runAlike(board) ? priced.find((row) => row.current) : undefined;
  const pairable = runAlike(board) && countsSuccesses(board) ? published.filter(isPairable) : [];
  return {
    id: board.id,
    name: board.name,
    monthlyTasks,
    period: from && to ? { from, to } : null,
    ...cheapSteps(board),
    bills: priced.map(({ key, name, costPerTask }) => ({
      key,
      name,
      monthlyCost: costPerTask * monthlyTasks,
      change: today ? (costPerTask - today.costPerTask) * monthlyTasks : null,
      typed: !publishedKeys.has(key),
    })),
    pairable: pairable.map(({ key }) => key),
    escalation: escalationOf(pairable, board, entry.escalation, monthlyTasks),
  };
}

export interface CostedBoard<B extends BoardAnalysis = BoardAnalysis> {
  board: B;
  cost: BoardCost;
}

/** Every board with its costs, the most telling first: one with costs, that transfers, and whose rows compare. */
export function costedBoards<B extends BoardAnalysis>(
  boards: readonly B[],
  costs: readonly BoardCost[],
): CostedBoard<B>[] {
  const worth = ({ board, cost }: CostedBoard) =>
    [
      cost.bills.length > 0,
      board.verdict === 'shortlist',
      cost.cheapestTied !== null,
      !failsOn(board, 'kind'),
      cost.bills.some(({ change }) => change !== null),
    ].reduce((total, holds) => 2 * total + Number(holds), 0);
  return boards
    .flatMap((board) => costs.filter(({ id }) => id === board.id).map((cost) => ({ board, cost })))
    .sort((a, b) => worth(b) - worth(a));
}
