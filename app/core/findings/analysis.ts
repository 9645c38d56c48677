import type { BoardAnalysis } from './board';
import type { BoardComparison } from './comparison';
import type { BoardCost } from './cost';

export interface Analysis {
  boards: BoardAnalysis[];
  costs: () => BoardCost[];
  compare: () => BoardComparison;
}
