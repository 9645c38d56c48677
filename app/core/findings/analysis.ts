import type { TrialAnalysis } from '../../trial/results/findings';
import type { BoardAnalysis } from './board';
import type { Comparison } from './comparison';
import type { BoardCost } from './cost';
import type { PairResult } from './pair';

export interface Analysis {
  boards: BoardAnalysis[];
  comparison: Comparison;
  trial: TrialAnalysis | null;
  costs: BoardCost[];
  pair: PairResult | null;
}
