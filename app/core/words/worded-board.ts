// A board's findings with their sentences beside them. Results that were saved as sentences only lack
// most of the findings, so screens and the brief show these fields.

import type { BoardAnalysis, Coverage, LanguageLine, MixLine } from '../findings/board';
import type { Check, Question } from '../findings/checks';
import type { Action, NextStep } from '../findings/steps';
import type { CostedBoard } from '../method/cost/cost';
import type { Pair } from '../method/pair/pair';
import type { CheckResult } from '../model/board-entry';

type WordedAction = Action & { label: string };

export interface WordedStep extends NextStep {
  text: string;
  action: WordedAction | null;
}

export interface WordedCheck extends Check {
  title: string;
  /** All that it found, with the figures. */
  text: string;
  /** One short sentence, for a card. */
  brief: string;
  /** A few words for a list of boards; given where the check fails or is unknown. */
  tag: string | null;
  remedy: WordedStep | null;
}

export interface Remark {
  result: CheckResult;
  text: string;
}

export interface WordedQuestion extends Question {
  title: string;
  summary: string;
  /** What its card shows: every failure, or else the weightiest doubt. */
  remarks: Remark[];
  checks: WordedCheck[];
}

export interface WordedCoverage extends Coverage {
  tag: string;
  sentence: string;
}

export interface WordedMixLine extends MixLine {
  label: string;
}

export interface VerdictWords {
  headline: string;
  lede: string;
  /** The caveats shown beside a pass. */
  warning: string | null;
  /** The verdict in a few words. */
  tag: string;
}

export interface WordedBoard extends BoardAnalysis, VerdictWords {
  /** "500 tasks · newest row 9 Dec 2025". */
  byline: string;
  coverage: WordedCoverage | null;
  questions: WordedQuestion[];
  mixes: { languages: (LanguageLine & WordedMixLine)[]; sizes: WordedMixLine[] };
  /** Which prices were used, of what date and on how many rows; null where costs are as published. */
  pricing: string | null;
  nextSteps: WordedStep[];
  notes: string[];
}

export type WordedPair = Pair<WordedBoard>;
export type WordedCostedBoard = CostedBoard<WordedBoard>;
