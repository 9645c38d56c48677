import type { Analysis } from '../../core/findings/analysis';
import type { Decision } from '../../core/findings/decision';
import type { WordedBoardComparison } from '../../core/words/compare';
import type { WordedBoard } from '../../core/words/worded-board';
import type { WordedTrial } from '../../trial/words/results';

/** The analysis with its sentences beside its findings: what screens show, and what a file keeps. */
export interface WordedAnalysis extends Analysis {
  boards: WordedBoard[];
  comparison: WordedBoardComparison;
  trial: WordedTrial | null;
}

export interface DecisionCard {
  id: 'trust' | 'worth' | 'settle' | 'next';
  title: string;
  text: string;
  /** The small print, which may be empty. */
  note: string;
}

/** The decision in words. */
export interface Recommendation {
  title: string;
  paragraph: string;
  /** What qualifies the answer: where a trial's lead reverses, and what is assumed. */
  assumptions: string[];
  cards: DecisionCard[];
  newer: string | null;
  /** What each board says, where the paragraph has not said it. */
  findings: string[];
  nextSteps: string[];
}

export interface Results extends WordedAnalysis {
  decision: Decision;
  recommendation: Recommendation;
}
