import { z } from 'zod';
import type { Interval } from '../stats';
import type { EvidenceColumn } from './decision';
import { Bounds, figure } from './finding';
import type { RaceResult } from './race';

export const TrialVerdict = z.enum(['supported', 'refuted', 'inconclusive', 'invalid']);
export type TrialVerdict = z.infer<typeof TrialVerdict>;

/** What the trial measured of one candidate. Rates are percent, and null where its runs give none. */
export interface TrialCandidate {
  name: string;
  rate: number | null;
  band: Interval | null;
  costPerTask: number | null;
  /** Whether its runs may stand beside a newcomer's in a later trial. */
  mayBeKept: boolean;
}

/** One challenger against the baseline. Margins are points, challenger minus baseline. */
export const TrialComparison = z.object({
  baseline: z.string(),
  challenger: z.string(),
  verdict: TrialVerdict,
  margin: figure,
  interval: Bounds.nullable(),
});
export type TrialComparison = z.infer<typeof TrialComparison>;

/** What a blind review made of one option's passing patches. The share and its band are percent. */
export const ReviewResult = z.object({
  name: z.string(),
  reviewed: z.number(),
  accepted: z.number(),
  share: z.number(),
  band: Bounds,
  /** The mean time on one patch. */
  minutes: z.number(),
});
export type ReviewResult = z.infer<typeof ReviewResult>;

export interface ProposedTrial {
  baseline: string;
  entrants: string[];
  /** The candidate whose runs it would keep, if any. */
  keeps: string | null;
  failureCost: number;
  columns: EvidenceColumn[];
}

/** All that the decision knows of the team's own trial. */
export interface TrialSummary {
  /** Both are empty until there are results. */
  candidates: TrialCandidate[];
  comparisons: TrialComparison[];
  isDecisionGrade: boolean;
  /** Absent under the fixed rule. */
  race?: RaceResult;
  /** Whether a decision has been recorded on the race as it stands. */
  isRecorded: boolean;
  /** Absent until a review is done. An option with no patch in it is left out. */
  review?: ReviewResult[];
  /** The candidate whose earlier runs the plan keeps. */
  keptFor: string | null;
  /** One candidate's cost a task over another's, with its 95% interval. */
  costRatio: (candidate: string, to: string) => { ratio: number; band: Interval } | null;
  /** What that race would probably cost, in dollars. Null where nothing prices it. */
  forecastFor: (proposed: ProposedTrial) => (Interval & { middle: number }) | null;
}
