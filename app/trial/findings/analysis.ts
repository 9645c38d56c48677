import { z } from 'zod';
import { Bounds, figure, finding, type Finding, type NoFigures } from '../../core/findings/finding';
import { RaceResult } from '../../core/findings/race';
import { ReviewResult, TrialComparison, TrialVerdict } from '../../core/findings/trial-summary';
import type { TrialLimits } from '../plan/plan';

/** Why a candidate's runs give no rate. */
export interface InvalidFigures {
  notRun: NoFigures;
  noHeldOutTask: NoFigures;
  noneGraded: { started: number };
  /** `allowed` is a share of the attempts started. */
  tooManyUngraded: { started: number; ungraded: number; allowed: number };
}

/** Rates are percent. A candidate that is not valid has counts and a finding, and no rate of any kind. */
export const CandidateResult = z.object({
  name: z.string(),
  valid: z.boolean(),
  finding: finding<Finding<InvalidFigures>>().nullable(),
  /** Those with a graded attempt. */
  tasks: z.number(),
  passed: z.number(),
  failed: z.number(),
  faults: z.number(),
  undetermined: z.number(),
  notRun: z.number(),
  rate: figure,
  band: Bounds.nullable(),
  /** The rate had every ungraded attempt failed, and had every one passed. Null where all were graded. */
  extremes: Bounds.nullable(),
  allRunsRate: figure,
  cost: figure,
  /** How many started attempts have no cost. */
  uncosted: z.number(),
  costPerSuccess: figure,
  /** Means over the attempts that give them. */
  seconds: figure,
  tokens: figure,
  reviewMinutes: figure,
  newDependencies: figure,
});
export type CandidateResult = z.infer<typeof CandidateResult>;

/** Why a contest ended as it did. `required` is the lead that the plan asks for, in points. */
export interface ComparisonFigures {
  notValid: { broken: { name: string; finding: Finding<InvalidFigures> }[] };
  noSharedTask: { baseline: string; challenger: string };
  tooFewTasks: { fewestTasks: number };
  ruledOut: { required: number };
  undecided: { required: number };
  /** `atWorst` is the interval's low end, had the challenger's undetermined attempts failed. */
  restsOnUndetermined: { required: number; challenger: string; atWorst: number };
  shown: { required: number };
  /** `stoppedAt` is the look that stopped the challenger. */
  raced: { hasWon: boolean; stoppedAt: number | null };
}

export const Comparison = TrialComparison.extend({
  sharedTasks: z.number(),
  finding: finding<Finding<ComparisonFigures>>(),
});
export type Comparison = z.infer<typeof Comparison>;

/** The ways in which results can depart from a locked plan. */
export interface TrialDepartureFigures {
  noPlan: NoFigures;
  overnight: NoFigures;
  notLocked: NoFigures;
  changedAfterLock: NoFigures;
  beforeLock: { attempts: number; lockedOn: string; earliest: string };
  otherPlan: { attempts: number; hash: string };
  undated: { attempts: number };
  noResults: { candidate: string };
  tasksNotRun: { candidate: string; tasks: string[] };
  extraAttempts: { candidate: string; tasks: string[]; planned: number };
  fewerAttempts: { candidate: string; tasks: string[]; planned: number };
  raceUnfinished: { attempts: number; mostAttempts: number };
  budgetLowered: { locked: number; now: number };
  /** The race would not be clear had these attempts of its leader failed. */
  winRestsOnUndetermined: { candidate: string; attempts: number };
  seenBeforeLock: { file: string };
  limitChanged: { limit: keyof TrialLimits; locked: number; now: number };
  namesChosen: { names: { name: string; countsAs: string }[] };
  disputed: { attempts: number; tasks: string[] };
  resultsRemoved: { file: string };
  unsealed: { attempts: number };
  /** The verdict would not stand had these passes, whose transcripts name the user's repository, failed. */
  restsOnRepository: { candidate: string; passes: number };
  unplannedCandidates: { candidates: string[] };
  unplannedTasks: { tasks: string[]; counted: boolean };
  /** `asRead` is the verdict without the user's reclassifying. */
  verdictReclassified: { asRead: TrialVerdict | null };
  contestReclassified: { challenger: string; asRead: TrialVerdict };
}
export type TrialDeparture = Finding<TrialDepartureFigures>;

export interface TrialNoteFigures {
  /** What the reader of a results file noted. */
  fromFile: { file: string; note: string };
  countedOnce: { files: string[]; attempts: number };
  countedAsRepeats: { files: string[] };
  setupsApart: { candidates: string[] };
  flaggedAccepted: { tasks: number; of: number };
  neverPassed: { tasks: number; of: number };
  unsharedTasks: { baseline: string; challenger: string; tasks: number };
  uncosted: { candidate: string; attempts: number };
}
export type TrialNote = Finding<TrialNoteFigures>;

/** What a reader must know beside the verdict, though it does not make the trial exploratory. */
export interface TrialCautionFigures {
  namesRepository: { candidate: string; attempts: number; passes: number; tasks: string[] };
  versionChanged: { candidate: string; versions: string[] };
  /** `days` lie between the kept runs and the new ones. `judged` counts the challengers that came before. */
  keptRuns: {
    candidate: string;
    madeOn: string;
    days: number | null;
    versions: [string, string] | null;
    judged: number;
  };
}
export type TrialCaution = Finding<TrialCautionFigures>;

export const TrialAnalysis = z.object({
  candidates: z.array(CandidateResult),
  contests: z.array(Comparison),
  /** Supported if any challenger is, unless a candidate is not valid. Null where there is no pair to judge. */
  verdict: TrialVerdict.nullable(),
  /** Any departure makes it exploratory. */
  grade: z.enum(['decision-grade', 'exploratory']),
  /** The lead required, and the confidence of each interval. */
  margin: z.number(),
  confidence: z.number(),
  race: RaceResult.optional(),
  /** Absent until a review is done. It has no bearing on the verdict or the grade. */
  review: z.array(ReviewResult).optional(),
  findings: z.object({
    departures: z.array(finding<TrialDeparture>()),
    notes: z.array(finding<TrialNote>()),
    cautions: z.array(finding<TrialCaution>()),
  }),
});
export type TrialAnalysis = z.infer<typeof TrialAnalysis>;
