import { z } from 'zod';
import type { WorkKind } from '../base';
import { type Benchmark, Citation, type Instrument } from '../catalog';
import { CheckId, CheckResult, HandAnswer } from '../model/board-entry';
import { THRESHOLD_NAMES } from '../model/thresholds';
import type { HistoryDoubt } from '../profile';
import { asWording, finding, type Finding, type NoFigures } from './finding';
import type { HarnessEffect, InUse, MatchBasis, Newest, Scale } from './standing';
import { NextStep, type ProfileGap } from './steps';

/** `named` counts the candidates that name a harness, and is left out where all do. */
export interface NamedHarnesses {
  harnesses: string[];
  named?: number;
}

export type KnownDefect = Pick<Benchmark['defects'][number], 'summary' | 'finding' | 'basis'>;

/** What a score counts. `measures` is the catalog's phrase for it. */
export interface ScoreMeaning {
  measures: string;
  instrument: Instrument | null;
  tasks: number | null;
}

/** So many of the candidates. */
export interface SomeCandidates {
  count: number;
  of: number;
}

interface PublicTasks {
  since: string;
  rolling: boolean;
}

/** What the checks of the first question may find. */
export interface MeasureFigures {
  'no-candidates': NoFigures;

  'known-instrument': ScoreMeaning & { instrument: Instrument };
  'frozen-or-rolling': ScoreMeaning;
  'not-identified': NoFigures;
  usage: NoFigures;
  blend: { parts: string[] };
  'blend-of-unknown-parts': NoFigures;

  'one-harness': { harness: string };
  'mixed-harnesses': NamedHarnesses;
  'agents-compared': NamedHarnesses;
  'other-harness': NamedHarnesses & { yours: string };
  'no-harness': NoFigures;
  'harness-unstated': SomeCandidates;
  'mixed-harness-settings': { harness: string; settings: string[] };
  /** How many candidates ran before and after a change that makes the harness's scores incomparable. */
  'incomparable-versions': { harness: string; older: number; newer: number };
  'harness-effect': HarnessEffect & { scale: Scale };

  'one-budget': { attempts: string };
  'attempts-do-not-apply': NoFigures;
  'mixed-attempts': { budgets: { attempts: string; count: number }[] };
  'rescored-on-shared-tasks': { tasks: number };
  'no-shared-tasks': NoFigures;
  'different-task-sets': { fewest: number; most: number };
  'over-budget': { count: number; allowed: number };
  'attempts-unstated': SomeCandidates;
  'open-ended-budget': { attempts: string };
  'first-tries-judged': { allowed: number };
  'includes-retry': { informed: boolean };

  'checked-by-maintainers': NoFigures;
  'self-reported': SomeCandidates;
  'runners-unmarked': NoFigures;
  'runner-unknown': NoFigures;
  'nothing-held-out': NoFigures;
  'held-out-unknown': NoFigures;

  'public-after-candidates': PublicTasks;
  'no-fixed-tasks': NoFigures;
  leaked: { names: string[] };
  'public-before-candidates': PublicTasks & SomeCandidates;
  'public-and-undated': PublicTasks;
  'exposure-unknown': NoFigures;
  saturated: { score: number | null; scale: Scale };
  defect: KnownDefect;
}

/** What weighting the board to the user's work does for a failure on languages or size. */
export interface WeightingFigures {
  rescued: MatchBasis;
  'no-breakdown': NoFigures;
  'no-like-tasks': { leastTasks: number };
  'covers-too-little': { covered: number; needed: number };
  'too-few-tasks': { effectiveTasks: number; needed: number };
}
export type Weighting = Finding<WeightingFigures>;

export interface LanguageFit {
  boardLanguages: string[];
  overlap: number;
  passesFrom: number;
  /** The user's languages that the board lacks, siblings together, and their share of the work. */
  lacked: string[][];
  lacking: number;
  lacksMuch: boolean;
  /** Given where the board has some tasks in most of the user's work, but too few. */
  scarce?: { languages: string[]; share: number; tasks: number; needed: number };
  weighting: Weighting | null;
}

/** What the checks of the second question may find. */
export interface ShapeFigures {
  'no-profile': NoFigures;
  'profile-incomplete': { missing: ProfileGap };
  'profile-doubtful': { figure: 'sizes' | 'tests'; doubt: HistoryDoubt };
  'board-undescribed': { missing: 'kinds' | 'languages' | 'sizes' | 'grading' };

  'wanted-work': { kinds: WorkKind[] };
  'other-work': { kinds: WorkKind[]; unwanted: WorkKind[]; yours: WorkKind[] };

  'languages-do-not-apply': NoFigures;
  /** The board has the languages of most of the work, in whatever proportions. */
  'language-mix': LanguageFit;
  'other-languages': LanguageFit;

  'sizes-do-not-apply': NoFigures;
  'size-mix': {
    overlap: number;
    cutOffs: number[];
    medianLines: { board: number; yours: number } | null;
    weighting: Weighting | null;
  };

  'not-graded-by-tests': NoFigures;
  /** `inlineTestLanguages` are given where they may explain a low share. */
  'graded-by-tests': { withTests: number; cutOffs: number[]; inlineTestLanguages: string[] };

  'conventions-unstated': NoFigures;
  'no-conventions': NoFigures;
  'ungraded-conventions': { names: string[] };
}

export interface Margin {
  /** How many candidates have a band, and how many of those are behind another. */
  judged: number;
  behind: number;
  allBanded: boolean;
  /** A wide band can keep a low score on the shortlist. */
  tiedAreTop: boolean;
  /** The lead that the top row needs over the next before their bands part. */
  tieWidth: number;
  /** Whether that width is a guide to the rows below too. */
  widthHolds: boolean;
  inUse: InUse | null;
  scale: Scale;
}

export interface BoardAge {
  newest: Newest;
  asOf: string;
  days: number;
}

/** What the checks of the third question may find. */
export interface MarginFigures {
  'too-few-bands': { candidates: number; banded: number };
  separates: Margin;
  'separates-too-few': Margin;
  'all-tie': Margin;

  'all-banded': { fromTasks: boolean; fromPublisher: boolean; matched: boolean };
  'spread-without-count': { count: number };
  unbanded: { names: string[]; matched: boolean };
  'bands-widened': { count: number };
  'one-task-bands': NoFigures;

  pooled: NoFigures;
  repeated: { fewest: number };
  'single-runs': { rows: 'all' | 'some' | 'unstated' };

  undated: NoFigures;
  'dated-later': BoardAge;
  recent: BoardAge;
  'old-but-frozen': BoardAge;
  'old-and-unidentified': BoardAge;
  'out-of-date': BoardAge & { instrument: Instrument };
}

export type CheckFigures = MeasureFigures & ShapeFigures & MarginFigures;
export type CheckFinding = Finding<CheckFigures> & { result: CheckResult };

export const Check = z.object({
  id: CheckId,
  /** The user's answer where there is one, else the computed result. */
  result: CheckResult,
  computed: CheckResult,
  answer: HandAnswer.nullable(),
  /** Weightiest first: that one gives the computed result. Empty in results saved as sentences only. */
  findings: z.array(finding<CheckFinding>()),
  thresholds: z.array(z.enum(THRESHOLD_NAMES)),
  sources: asWording(z.array(Citation)),
  remedy: NextStep.nullable(),
});
export type Check = z.infer<typeof Check>;

/** A question's answer in short. */
export interface GistFigures {
  /** The attempts and the harness are given where every candidate has the same. */
  measures: ScoreMeaning & { attempts: string | null; harness: string | null };
  work: {
    kinds: WorkKind[] | null;
    languages: string[] | null;
    languageOverlap: number | null;
    sizeOverlap: number | null;
  };
  /** The margin check answers the question. */
  margin: NoFigures;
  /** The margin passes, but another check keeps the question from passing. */
  'margin-overruled': { behind: number };
}

export const Question = z.object({
  id: z.enum(['measure', 'shape', 'margin']),
  result: z.enum(['pass', 'fail', 'unknown']),
  /** Null in results that were saved as sentences only. */
  gist: finding<Finding<GistFigures>>().nullable(),
  checks: z.array(Check),
});
export type Question = z.infer<typeof Question>;
