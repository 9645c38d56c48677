import type { RowPrices } from '../model/prices';
import type { Interval } from '../stats';
import type { Finding, NoFigures } from './finding';

/** Try the cheap row, and hand each failure to the strong one. Scores are percentages of the shared tasks. */
export interface Escalation {
  cheap: string;
  strong: string;
  /** Whether the user chose the pair. */
  chosen: boolean;
  tasks: number;
  /** The share of the tasks that went on to the strong row. */
  escalated: number;
  score: number;
  band: Interval;
  costPerTask: number;
  costPerSuccess: number | null;
  monthlyCost: number;
  /** The strong row by itself, on the same tasks. */
  alone: { score: number; costPerTask: number };
}

/** What a board's candidates cost. Rows are given by their keys. */
export interface BoardCost {
  id: string;
  name: string;
  monthlyTasks: number;
  /** When the rows with a cost were run. */
  period: { from: string; to: string } | null;
  /** Null where no tied row has a cost, or the rows cannot be compared. */
  cheapestTied: string | null;
  /** The best row that costs less than the cheapest of the tied. */
  nextCheaper: string | null;
  /** One for each row with a cost. `change` is against the row in use. */
  bills: { key: string; name: string; monthlyCost: number; change: number | null; typed: boolean }[];
  /** The rows with a result and a cost for each task. */
  pairable: string[];
  escalation: Escalation | null;
}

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
