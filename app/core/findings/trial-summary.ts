import { z } from 'zod';
import { Bounds, figure } from './finding';
import type { Interval } from '../stats';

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

export interface TrialSize {
  tasks: number;
  attempts: number;
  /** The smallest lead that it would confirm, in points. */
  confirms: number;
}

/** All that the decision knows of the team's own trial. */
export interface TrialSummary {
  /** Both are empty until there are results. */
  candidates: TrialCandidate[];
  comparisons: TrialComparison[];
  isDecisionGrade: boolean;
  /** The candidate whose earlier runs the plan keeps. */
  keptFor: string | null;
  /** The size of a new trial, and of one on the present plan's tasks. */
  newSize: TrialSize;
  plannedSize: TrialSize | null;
  /** The tasks that it would take to confirm a lead of this many points. */
  tasksToConfirm: (points: number) => number;
}
