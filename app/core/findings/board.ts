import type { Unit } from '../catalog';
import type { CheckId, CheckResult } from '../model/board-entry';
import type { HandEdit } from '../model/hand-rows';
import type { KnownDefect, Question } from './checks';
import type { Finding, NoFigures } from './finding';
import type { HarnessEffect, InUse, Matching, Newest, Scale, Standing } from './standing';
import type { NextStep } from './steps';

/** The user's share beside the board's; null on a side that is not known. */
export interface MixLine {
  yours: number | null;
  board: number | null;
}

export interface LanguageLine extends MixLine {
  /** One language, or siblings that count as one. */
  languages: string[];
}

export interface Mixes {
  languages: LanguageLine[];
  /** One for each of the SIZE_BINS. */
  sizes: MixLine[];
}

/** A model that seems absent, and the names under which it may be listed. */
export interface Lookalike {
  model: string;
  others: string[];
}

/** How many of the named models a board has. */
export interface Coverage {
  named: number;
  absent: string[];
  /** On the board, but not among the candidates. */
  leftOut: string[];
  lookalikes: Lookalike[];
}

/** The rows that have a band, and those of them that tie for first. */
interface Contenders {
  judged: number;
  unjudged: number;
  tied: string[];
  inUse: InUse | null;
  /** The candidates that made use of leaked answers. */
  leaked: string[];
}

/** The caveats shown beside a pass. */
export interface Caveats {
  /** Given where the date check did not pass. */
  age: { newest: Newest; days: number } | 'undated' | null;
  /** The harness that every candidate ran in. */
  harness: string | null;
  defect: KnownDefect | null;
}

export interface BasisFigures {
  'no-candidates': NoFigures;
  'no-named-model': { fitsWork: boolean };
  passes: Contenders & {
    /** Whether it passes only by the user's answers. */
    byHand: boolean;
    /** Null where no models are named. Dropping some of a model's settings does not drop the model. */
    models: { judged: number; kept: number } | null;
    caveats: Caveats;
  };
  prior: Contenders & {
    /** A failure decides before an unknown, and an earlier question before a later. */
    decisive: CheckId;
    /** Whether the first two questions pass. */
    fitsWork: boolean;
    /** Rows that were not run alike, or bands that may be too narrow, put nobody ahead. */
    comparable: boolean;
  };
}
export type VerdictBasis = Finding<BasisFigures>;

export interface NoteFigures {
  'hand-edit': HandEdit;
  'spread-unexplained': NoFigures;
  'other-unit': { benchmark: string; found: Unit; expected: Unit };
  'rescored-on-shared-tasks': { tasks: number };
  'first-tries-shown': NoFigures;
  'whole-run-cost-left-out': NoFigures;
  'in-use-left-out': { name: string };
}
export type DataNote = Finding<NoteFigures>;

/** The user's changes that the verdict rests on, and what each check that they turned would be without them. */
export interface UserInfluence {
  by: ('thresholds' | 'profile' | 'facts')[];
  checks: { id: CheckId; otherwise: CheckResult }[];
}

/** A board's findings. Results that were saved as sentences only have no `extent`, `basis` or `dataNotes`. */
export interface BoardAnalysis {
  id: string;
  name: string;
  /** The board's size and age. */
  extent: { tasks: number | null; newest: Newest | null } | null;
  scale: Scale;
  /** Null where no models are named. */
  coverage: Coverage | null;
  verdict: 'shortlist' | 'prior';
  basis: VerdictBasis | null;
  steering?: UserInfluence;
  questions: Question[];
  harnessEffects: HarnessEffect[];
  mixes: Mixes;
  /** The candidates, best first. */
  rows: Standing[];
  /** Null where no results are broken down, or none are like the user's work. */
  matching: Matching | null;
  nextSteps: NextStep[];
  dataNotes: DataNote[];
}
