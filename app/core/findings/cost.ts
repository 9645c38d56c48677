import { z } from 'zod';
import type { RowPrices } from '../model/prices';
import { Bounds, figure, type Finding, names, type NoFigures } from './finding';

/** Try the cheap row, and hand each failure to the strong one. Scores are percentages of the shared tasks. */
const Escalation = z.object({
  cheap: z.string(),
  strong: z.string(),
  /** Whether the user chose the pair. */
  chosen: z.boolean(),
  tasks: z.number(),
  /** The share of the tasks that went on to the strong row. */
  escalated: z.number(),
  score: z.number(),
  band: Bounds,
  costPerTask: z.number(),
  costPerSuccess: figure,
  monthlyCost: z.number(),
  /** The strong row by itself, on the same tasks. */
  alone: z.object({ score: z.number(), costPerTask: z.number() }),
});
export type Escalation = z.infer<typeof Escalation>;

/** What a board's candidates cost. Rows are given by their keys. */
export const BoardCost = z.object({
  id: z.string(),
  name: z.string(),
  monthlyTasks: z.number(),
  /** When the rows with a cost were run. */
  period: z.object({ from: z.iso.date(), to: z.iso.date() }).nullable(),
  /** Null where no tied row has a cost, or the rows cannot be compared. */
  cheapestTied: z.string().nullable(),
  /** The best row that costs less than the cheapest of the tied. */
  nextCheaper: z.string().nullable(),
  /** One for each row with a cost. `change` is against the row in use. */
  bills: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      monthlyCost: z.number(),
      change: figure,
      typed: z.boolean(),
    }),
  ),
  /** The rows with a result and a cost for each task. */
  pairable: names,
  escalation: Escalation.nullable(),
});
export type BoardCost = z.infer<typeof BoardCost>;

/** Why a price list gave a row no price. */
export interface PassedOverFigures {
  twoModels: NoFigures;
  undercounted: NoFigures;
  cachedNotCounted: NoFigures;
  noCachePrice: { list: string };
  notListed: { list: string };
  nearNameOnly: { list: string; models: string[] };
  listedWithoutPrice: { list: string };
  listingsDisagree: { list: string; listings: number; byMaker: boolean };
}
export type PassedOver = Finding<PassedOverFigures>;

/** What a price list gives a board's rows. */
export interface MatchedPrices extends RowPrices {
  passedOver: { row: string; finding: PassedOver }[];
}
