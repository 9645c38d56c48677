// A board's findings with their sentences beside them. Results that were saved as sentences only lack
// most of the findings, so screens and the brief show these fields.

import { z } from 'zod';
import { BoardAnalysis, Coverage, LanguageLine, MixLine } from '../findings/board';
import { Check, Question } from '../findings/checks';
import { BoardComparison, Flip } from '../findings/comparison';
import { asWording, prose } from '../findings/finding';
import { Action, NextStep } from '../findings/steps';
import type { CostedBoard } from '../method/cost/cost';
import type { Pair } from '../method/pair/pair';
import { CheckResult } from '../model/board-entry';

const WordedAction = Action.and(z.object({ label: prose }));

/** Advice draws on the whole catalog of its day, which a file does not hold, so it cannot be worked out again. */
const WordedStep = asWording(NextStep.extend({ text: prose, action: WordedAction.nullable() }));
export type WordedStep = z.infer<typeof WordedStep>;

const WordedCheck = Check.extend({
  title: prose,
  /** All that it found, with the figures. */
  text: prose,
  /** One short sentence, for a card. */
  brief: prose,
  /** A few words for a list of boards; given where the check fails or is unknown. */
  tag: prose.nullable(),
  remedy: WordedStep.nullable(),
});
export type WordedCheck = z.infer<typeof WordedCheck>;

const Remark = z.object({ result: CheckResult, text: prose });
export type Remark = z.infer<typeof Remark>;

const WordedQuestion = Question.extend({
  title: prose,
  summary: prose,
  /** What its card shows: every failure, or else the weightiest doubt. */
  remarks: asWording(z.array(Remark)),
  checks: z.array(WordedCheck),
});
export type WordedQuestion = z.infer<typeof WordedQuestion>;

const WordedCoverage = Coverage.extend({ tag: prose, sentence: prose });
export type WordedCoverage = z.infer<typeof WordedCoverage>;

const WordedMixLine = MixLine.extend({ label: prose });
export type WordedMixLine = z.infer<typeof WordedMixLine>;

const VerdictWords = z.object({
  headline: prose,
  lede: prose,
  /** The caveats shown beside a pass. */
  warning: prose.nullable(),
  /** The verdict in a few words. */
  tag: prose,
});
export type VerdictWords = z.infer<typeof VerdictWords>;

export const WordedBoard = BoardAnalysis.extend(VerdictWords.shape).extend({
  /** "500 tasks · newest row 9 Dec 2025". */
  byline: prose,
  coverage: WordedCoverage.nullable(),
  questions: z.array(WordedQuestion),
  mixes: z.object({
    languages: z.array(LanguageLine.extend(WordedMixLine.shape)),
    sizes: z.array(WordedMixLine),
  }),
  /** Which prices were used, of what date and on how many rows; null where costs are as published. */
  pricing: prose.nullable(),
  nextSteps: z.array(WordedStep),
  notes: z.array(prose),
});
export type WordedBoard = z.infer<typeof WordedBoard>;

const WordedFlip = Flip.extend({ causes: z.array(prose) });
export type WordedFlip = z.infer<typeof WordedFlip>;

export const WordedBoardComparison = BoardComparison.extend({ flips: z.array(WordedFlip) });
export type WordedBoardComparison = z.infer<typeof WordedBoardComparison>;

export type WordedPair = Pair<WordedBoard>;
export type WordedCostedBoard = CostedBoard<WordedBoard>;
