import { z } from 'zod';
import { BoardCost } from '../../core/findings/cost';
import { Decision } from '../../core/findings/decision';
import { PairResult } from '../../core/findings/pair';
import { WordedBoard, WordedBoardComparison } from '../../core/words/worded-board';
import { BoardVersusTrial, TrialDetail } from '../../trial/results/detail-findings';
import { WordedTrial } from '../../trial/words/worded-trial';
import { Recommendation } from '../recommendation/recommendation';

/** Figures, findings and sentences: what screens and exports show, and what a file keeps. */
export const Results = z.object({
  boards: z.array(WordedBoard),
  comparison: WordedBoardComparison,
  trial: WordedTrial.extend({ detail: TrialDetail, versusBoards: BoardVersusTrial }).nullable(),
  costs: z.array(BoardCost),
  pair: PairResult.nullable(),
  decision: Decision,
  recommendation: Recommendation,
});
export type Results = z.infer<typeof Results>;
