import { memoizeLast } from '../../core/base';
import { analyze } from '../../core/decision/analyze';
import { decide } from '../../core/decision/decide';
import type { TrialPair } from '../../core/findings/decision';
import { decisionPairs, pairForBrief } from '../../core/method/pair/pair';
import { contextOf, modelIndexOf } from '../../core/method/rule/context';
import { entriesOf } from '../../core/model/inputs';
import { wordBoard } from '../../core/words/board';
import { wordStep } from '../../core/words/board-steps';
import { wordComparison } from '../../core/words/compare';
import type { WordedBoard } from '../../core/words/worded-board';
import { compareWithBoards } from '../../trial/results/compare-with-boards';
import { trialDetailOf } from '../../trial/results/detail';
import { judgeTrial } from '../../trial/results/judge';
import { summariseTrial } from '../../trial/results/summary';
import { wordTrial } from '../../trial/words/results';
import type { WordedTrial } from '../../trial/words/worded-trial';
import type { Report } from '../model/report';
import { recommend } from '../recommendation/recommend';
import type { Results } from './results';

const trialOf = memoizeLast(
  ({ trial, thresholds }: Report) => [trial, thresholds],
  ({ trial, thresholds }) => judgeTrial(trial, thresholds),
);

/** The board, with the decision's pair in its advice to run a trial. */
function namingPair(board: WordedBoard, { baseline, challenger }: TrialPair): WordedBoard {
  const at = board.nextSteps.findIndex(({ advice }) => advice?.reason === 'trial' && advice.figures.telling);
  if (at < 0) return board;
  const pair: [string, string] = [baseline, challenger];
  const step = wordStep({
    advice: { reason: 'trial', figures: { telling: true, pair } },
    action: { type: 'plan-trial', pair },
  });
  return { ...board, nextSteps: board.nextSteps.with(at, step) };
}

/** The trial's judgement, with what it shows beyond its verdict. */
export const withDetail = (trial: WordedTrial, boards: WordedBoard[], report: Report): Results['trial'] => ({
  ...trial,
  detail: trialDetailOf(report, trial),
  versusBoards: compareWithBoards(trial, boards, modelIndexOf(report)),
});

export function decisionOf(analysis: Pick<Results, 'boards' | 'trial'>, report: Report) {
  const decision = decide(analysis, report, summariseTrial(report, analysis.trial));
  const detail = analysis.trial?.detail ?? null;
  const view = { ...analysis, decision, detail, context: contextOf(report), report };
  return { decision, recommendation: recommend(view) };
}

/** Every result of a report: the same for the window, the terminal and each export. */
export function resultsOf(report: Report): Results {
  const analysis = analyze(report);
  const boards = entriesOf(report).flatMap((entry, index) => {
    const board = analysis.boards[index];
    return board ? wordBoard(board, entry, contextOf(report)) : [];
  });
  const judged = trialOf(report);
  const trial = judged && withDetail(wordTrial(judged), boards, report);
  const decided = decisionOf({ boards, trial }, report);
  const { pair } = decided.decision;
  const later: Partial<Results> = {};
  return {
    boards: pair ? boards.map((board) => namingPair(board, pair)) : boards,
    // Few screens show the comparison, the costs or the pair, so an edit does not wait for them.
    get comparison() {
      return (later.comparison ??= wordComparison(analysis.compare()));
    },
    get costs() {
      return (later.costs ??= analysis.costs());
    },
    trial,
    ...decided,
    get pair() {
      return (later.pair ??= pairForBrief(
        report.pair,
        entriesOf(report),
        boards,
        decisionPairs(decided.decision),
      ));
    },
  };
}

/** Null where a file's values are each valid, and impossible together. */
export function resultsIfPossible(report: Report): Results | null {
  try {
    // Copying works out every part.
    return { ...resultsOf(report) };
  } catch {
    return null;
  }
}
