// A task costs `cost + (1 − rate) × F` overall, where F is what a failed task costs the team.

import type { BoardAnalysis } from '../../findings/board';
import { liesAbove } from '../../stats';
import { asNamed } from '../rule/option-rows';
import { countsSuccesses, isPriced, type Priced, runAlike } from './cost';

/** The costs of a failed task over which one row is the cheapest overall. */
export interface CheapestRange {
  row: Priced;
  from: number;
  /** Infinity for the last. */
  to: number;
  /** Whether the bands fail to part it from the row before, so that `from` rests on a lead that may be noise. */
  tie: boolean;
}

export const overallCost = ({ costPerTask, score }: Priced, failureCost: number): number =>
  costPerTask + (1 - score / 100) * failureCost;

const breakEven = (cheaper: Priced, dearer: Priced) =>
  (100 * (dearer.costPerTask - cheaper.costPerTask)) / (dearer.score - cheaper.score);

/** The lower envelope of the options' overall costs. Empty unless they have pass rates, and were run alike. */
export function cheapestOverall(board: BoardAnalysis): CheapestRange[] {
  if (!runAlike(board) || !countsSuccesses(board)) return [];
  const rows = asNamed(board.rows)
    .filter(isPriced)
    .sort((a, b) => a.costPerTask - b.costPerTask || b.score - a.score);
  const stretches: CheapestRange[] = [];
  for (const row of rows) {
    let last = stretches.at(-1);
    if (last && row.score <= last.row.score) continue;
    // Drop a row if the next one becomes cheaper overall before it does: it is never the cheapest.
    while (last && breakEven(last.row, row) <= last.from) {
      stretches.pop();
      last = stretches.at(-1);
    }
    const from = last ? breakEven(last.row, row) : 0;
    const tie = !!last && !(row.band && last.row.band && liesAbove(row.band, last.row.band));
    if (last) last.to = from;
    stretches.push({ row, from, to: Infinity, tie });
  }
  return stretches;
}

export const rangeAt = (
  stretches: readonly CheapestRange[],
  failureCost: number,
): CheapestRange | undefined => stretches.find(({ to }) => failureCost <= to);
