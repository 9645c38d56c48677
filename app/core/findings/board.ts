import { z } from 'zod';
import type { Unit } from '../catalog';
import { CheckId, CheckResult } from '../model/board-entry';
import type { HandEdit } from '../model/hand-rows';
import { type KnownDefect, Question } from './checks';
import { figure, finding, type Finding, names, type NoFigures } from './finding';
import { HarnessEffect, type InUse, Matching, Newest, Scale, Standing } from './standing';
import { NextStep } from './steps';

/** The user's share beside the board's; null on a side that is not known. */
export const MixLine = z.object({ yours: figure, board: figure });
export type MixLine = z.infer<typeof MixLine>;

export const LanguageLine = MixLine.extend({
  /** One language, or siblings that count as one. */
  languages: names,
});
export type LanguageLine = z.infer<typeof LanguageLine>;

const Mixes = z.object({
  languages: z.array(LanguageLine),
  /** One for each of the SIZE_BINS. */
  sizes: z.array(MixLine),
});
export type Mixes = z.infer<typeof Mixes>;

/** A model that seems absent, and the names under which it may be listed. */
export const Lookalike = z.object({ model: z.string(), others: names });
export type Lookalike = z.infer<typeof Lookalike>;

/** How many of the named models a board has. */
export const Coverage = z.object({
  named: z.number(),
  absent: names,
  /** On the board, but not among the candidates. */
  leftOut: names,
  lookalikes: z.array(Lookalike),
});
export type Coverage = z.infer<typeof Coverage>;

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
const UserInfluence = z.object({
  by: z.array(z.enum(['thresholds', 'profile', 'facts'])),
  checks: z.array(z.object({ id: CheckId, otherwise: CheckResult })),
});
export type UserInfluence = z.infer<typeof UserInfluence>;

/** A board's findings. Results that were saved as sentences only have no `extent`, `basis` or `dataNotes`. */
export const BoardAnalysis = z.object({
  id: z.string(),
  name: z.string(),
  /** The board's size and age. */
  extent: z.object({ tasks: figure, newest: Newest.nullable() }).nullable(),
  scale: Scale,
  /** Null where no models are named. */
  coverage: Coverage.nullable(),
  verdict: z.enum(['shortlist', 'prior']),
  basis: finding<VerdictBasis>().nullable(),
  steering: UserInfluence.optional(),
  questions: z.array(Question),
  harnessEffects: z.array(HarnessEffect),
  mixes: Mixes,
  /** The candidates, best first. */
  rows: z.array(Standing),
  /** Null where no results are broken down, or none are like the user's work. */
  matching: Matching.nullable(),
  nextSteps: z.array(NextStep),
  dataNotes: z.array(finding<DataNote>()),
});
export type BoardAnalysis = z.infer<typeof BoardAnalysis>;
