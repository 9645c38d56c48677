import { z } from 'zod';
import { Day } from '../base';
import type { Row } from './board';

export const PER_MILLION = 1e6;

/** Dollars per million tokens. */
const Rates = z.object({
  input: z.number().positive(),
  output: z.number().positive(),
  /** For input that was read from a cache. */
  cached: z.number().positive().optional(),
});
export type Rates = z.infer<typeof Rates>;

/** What a list charges more for, which a run's two totals cannot single out. */
export const Surcharge = z.enum(['long prompts', 'thinking tokens']);
export type Surcharge = z.infer<typeof Surcharge>;

const RowPrice = Rates.extend({
  row: z.string(),
  /** Null for a price that was typed. */
  from: z.object({ list: z.string(), key: z.string(), surcharges: z.array(Surcharge) }).nullable(),
  /** The day it was read or typed: the lists carry no date. */
  date: Day,
});
export type RowPrice = z.infer<typeof RowPrice>;

/** What the user chose about a board's prices. Those from the report's list are worked out, and never saved. */
export const Prices = z.object({
  /** Typed prices. A version 1 report kept no list, so there it also holds the list's. */
  used: z.array(RowPrice),
  /** Only in a version 1 report: why its list gave these rows no price. */
  passedOver: z.array(z.object({ row: z.string(), reason: z.string() })),
  /** The keys of rows that stay at their published cost, whatever the list says. */
  restored: z.array(z.string()).optional(),
});
export type Prices = z.infer<typeof Prices>;

/** A price change: the model's published costs are multiplied by the factor. */
export const PriceFactor = z.object({
  model: z.string(),
  factor: z.number().positive(),
});
export type PriceFactor = z.infer<typeof PriceFactor>;

/** The prices that apply to a board's rows. */
export interface RowPrices extends Pick<Prices, 'used'> {
  /** By the rows' keys. */
  factors?: ReadonlyMap<string, PriceFactor>;
}

export const NO_PRICES: Prices = { used: [], passedOver: [] };

export const hasTokens = (row: Row): boolean => row.tokensPerTask !== null;

/** Such a run adds up the tokens of both models, so no one price fits them. */
export const pairsTwoModels = (row: Row): boolean =>
  row.harnessSetting === 'architect' || (row.model ?? '').includes(' + ');

/** Input of this many tokens a task comes from an agent that sends its history again at every step. */
const AGENT_INPUT = 100_000;

export function usualInput(rows: readonly Row[]): number {
  const inputs = rows.flatMap((row) => row.tokensPerTask?.input ?? []).sort((a, b) => a - b);
  return inputs[Math.floor(inputs.length / 2)] ?? 0;
}

export const resendsHistory = (rows: readonly Row[]): boolean => usualInput(rows) >= AGENT_INPUT;

/** An agent's input is mostly read from a cache, so its counts have no price unless they say how much was. */
export function withUsableTokens(rows: readonly Row[]): Row[] {
  const needsCached = resendsHistory(rows);
  return rows.filter(({ tokensPerTask: tokens }) => tokens && (!needsCached || tokens.cached !== undefined));
}

/** Dollars a task at these rates; null for a row that cannot be repriced. */
export function costAt(row: Row, rates: Rates): number | null {
  if (!row.tokensPerTask || pairsTwoModels(row)) return null;
  const { input, output, cached = 0 } = row.tokensPerTask;
  if (cached > input || (cached > 0 && rates.cached === undefined)) return null;
  const cost = (input - cached) * rates.input + cached * (rates.cached ?? 0) + output * rates.output;
  return cost > 0 ? cost / PER_MILLION : null;
}

export interface Repriced {
  row: Row;
  price: RowPrice;
  cost: number;
}

/** The prices that take effect: a refresh may have removed a row, or its token counts. */
export function repricedOf(rows: readonly Row[], { used }: RowPrices): Repriced[] {
  if (used.length === 0) return [];
  const byRow = new Map(used.map((price) => [price.row, price]));
  return withUsableTokens(rows).flatMap((row) => {
    const price = byRow.get(row.key);
    const cost = price && costAt(row, price);
    return cost ? [{ row, price, cost }] : [];
  });
}

/** The factors that take effect. A row that is priced from its tokens has its new price already. */
export function scaledOf(
  rows: readonly Row[],
  prices: RowPrices,
): (PriceFactor & { row: Row; cost: number })[] {
  if (!prices.factors) return [];
  const repriced = new Set(repricedOf(rows, prices).map(({ row }) => row));
  return rows.flatMap((row) => {
    const change = prices.factors?.get(row.key);
    return change && row.costPerTask && !repriced.has(row)
      ? [{ ...change, row, cost: row.costPerTask * change.factor }]
      : [];
  });
}

/** Its costs by task move in proportion, so that a score on some of the tasks has the new price too. */
function atCost(row: Row, costPerTask: number): Row {
  const { perTask, costPerTask: was } = row;
  const moved = (cost: number | null) => (cost === null || !was ? null : (cost * costPerTask) / was);
  return {
    ...row,
    costPerTask,
    perTask: perTask?.costs ? { ...perTask, costs: perTask.costs.map(moved) } : perTask,
  };
}

export function withPrices(rows: readonly Row[], prices: RowPrices): readonly Row[] {
  if (prices.used.length === 0 && !prices.factors) return rows;
  const changed = [...repricedOf(rows, prices), ...scaledOf(rows, prices)];
  const costs = new Map(changed.map(({ row, cost }) => [row, cost]));
  return rows.map((row) => {
    const cost = costs.get(row);
    return cost ? atCost(row, cost) : row;
  });
}

/** One row at typed rates, or with null, without them. */
export const withTypedPrice = (prices: Prices, row: string, rates: Rates | null, date: string): Prices => ({
  ...prices,
  used: [
    ...prices.used.filter((price) => price.row !== row),
    ...(rates ? [{ ...rates, row, from: null, date }] : []),
  ],
});

/** The same prices, for rows that a newer snapshot keys another way. */
export const rekeyPrices = (
  { used, passedOver, restored }: Prices,
  moved: (key: string) => string,
): Prices => ({
  used: used.map((price) => ({ ...price, row: moved(price.row) })),
  passedOver: passedOver.map((each) => ({ ...each, row: moved(each.row) })),
  ...(restored && { restored: restored.map(moved) }),
});
