import type { Analysis } from '../../core/findings/analysis';
import type { Decision } from '../../core/findings/decision';
import type { WordedBoardComparison } from '../../core/words/compare';
import type { WordedBoard } from '../../core/words/worded-board';
import type { WordedTrial } from '../../trial/words/results';
import type { Recommendation } from '../recommendation/recommendation';

/** The analysis with its sentences beside its findings: what screens show, and what a file keeps. */
export interface WordedAnalysis extends Analysis {
  boards: WordedBoard[];
  comparison: WordedBoardComparison;
  trial: WordedTrial | null;
}

export interface Results extends WordedAnalysis {
  decision: Decision;
  recommendation: Recommendation;
}
