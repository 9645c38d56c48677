import type { Finding, NoFigures } from '../../core/findings/finding';
import type { TrialComparison, TrialVerdict } from '../../core/findings/trial-summary';
import type { Interval } from '../../core/stats';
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
export interface CandidateResult {
  name: string;
  valid: boolean;
  finding: Finding<InvalidFigures> | null;
  /** Those with a graded attempt. */
  tasks: number;
  passed: number;
  failed: number;
  faults: number;
  undetermined: number;
  notRun: number;
  rate: number | null;
  band: Interval | null;
  /** The rate had every ungraded attempt failed, and had every one passed. Null where all were graded. */
  extremes: Interval | null;
  allRunsRate: number | null;
  cost: number | null;
  /** How many started attempts have no cost. */
  uncosted: number;
  costPerSuccess: number | null;
  /** Means over the attempts that give them. */
  seconds: number | null;
  tokens: number | null;
  reviewMinutes: number | null;
  newDependencies: number | null;
}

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
}

export interface Comparison extends TrialComparison {
  sharedTasks: number;
  finding: Finding<ComparisonFigures>;
}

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
  seenBeforeLock: { file: string };
  limitChanged: { limit: keyof TrialLimits; locked: number; now: number };
  namesChosen: { names: { name: string; countsAs: string }[] };
  disputed: { attempts: number; tasks: string[] };
  resultsRemoved: { file: string };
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

export interface TrialAnalysis {
  candidates: CandidateResult[];
  contests: Comparison[];
  /** Supported if any challenger is, unless a candidate is not valid. Null where there is no pair to judge. */
  verdict: TrialVerdict | null;
  /** Any departure makes it exploratory. */
  grade: 'decision-grade' | 'exploratory';
  /** The lead required, and the confidence of each interval. */
  margin: number;
  confidence: number;
  /** `cautions` is left out where there are none, as in every report of an earlier release. */
  findings: { departures: TrialDeparture[]; notes: TrialNote[]; cautions?: TrialCaution[] };
}
