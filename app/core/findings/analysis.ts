import type { BoardAnalysis } from './board';
import type { BoardComparison } from './comparison';
import type { BoardCost } from './cost';
import type { PairResult } from './pair';

export interface Analysis {
  boards: BoardAnalysis[];
  comparison: BoardComparison;
  costs: BoardCost[];
  pair: PairResult | null;
}
