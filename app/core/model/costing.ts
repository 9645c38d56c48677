import { z } from 'zod';
import { nonNegative } from '../base';
import type { Row } from './board';
import { PriceFactor } from './prices';

const Forecast = z.object({
  /** The option that the team moved to. */
  option: z.string(),
  /** Null where nothing priced it. */
  monthly: nonNegative.nullable(),
  band: z.object({ low: nonNegative, high: nonNegative }).nullable(),
  /** The last bill that the user typed, and the option that it was for. */
  before: z.object({ option: z.string(), monthly: nonNegative }).nullable(),
});

export const Costing = z.object({
  monthlyTasks: z.int().positive(),
  /** Today's bill, in dollars. Where it is given, the other options' bills are scaled from it. */
  monthlySpend: z.number().positive().nullable().default(null),
  /** The part of today's bill that is seats, and so does not scale with a model's price. */
  fixedSpend: nonNegative.default(0),
  /** Set from a switch until the user types the new option's real bill. */
  spendIsEstimate: z.literal(true).optional(),
  /** Made at the last switch, and kept so that the real bill can be set beside it. */
  forecast: Forecast.optional(),
  /** What a failed task costs the team, in dollars. */
  failureCost: nonNegative.nullable().default(null),
  /** Options bought at a flat price, by their names. */
  seats: z.array(z.object({ option: z.string(), monthly: nonNegative })).default([]),
  /** Price changes, each for one model on every board. */
  priceFactors: z.array(PriceFactor).optional(),
});
export type Costing = z.infer<typeof Costing>;

/** What a failed task is assumed to cost, in dollars, until the user says. */
export const USUAL_FAILURE_COST = 50;

export const DEFAULT_COSTING: Costing = {
  monthlyTasks: 1000,
  monthlySpend: null,
  fixedSpend: 0,
  failureCost: null,
  seats: [],
};

/** Today's bill, if it is the user's own figure and not an estimate. */
export const typedSpend = ({ monthlySpend, spendIsEstimate }: Costing): number | null =>
  spendIsEstimate ? null : monthlySpend;

/** Dollars a task for rows whose cost is unknown, by their keys. Here alone, zero means free. */
export const TypedCosts = z.array(z.object({ key: z.string(), dollars: nonNegative }));
export type TypedCosts = z.infer<typeof TypedCosts>;

/** The keys of the row to try first, and of the row to escalate to. */
export const EscalationPair = z.object({ cheap: z.string(), strong: z.string() });
export type EscalationPair = z.infer<typeof EscalationPair>;

/** A typed cost fills a gap. It never replaces a cost that is known. */
export function withTypedCosts<T extends Row>(rows: T[], typed: TypedCosts): T[] {
  if (typed.length === 0) return rows;
  const costs = new Map(typed.map(({ key, dollars }) => [key, dollars]));
  return rows.map((row) => ({ ...row, costPerTask: row.costPerTask ?? costs.get(row.key) ?? null }));
}
