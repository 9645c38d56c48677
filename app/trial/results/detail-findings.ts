// A closer look at a trial. Like the ledger, it is worked out from the attempts whenever it is shown.
import type { Interval } from '../../core/stats';

/** One challenger against the baseline, in one repository. Points, challenger minus baseline. */
interface RepositoryLead {
  sharedTasks: number;
  margin: number;
  interval: Interval;
}

export interface RepositoryResult {
  /** Null for the attempts whose repository is not known. */
  repository: string | null;
  /** The valid candidates with a graded attempt there. The baseline has no lead. */
  candidates: { name: string; tasks: number; rate: number; lead: RepositoryLead | null }[];
}

/** A repository in which a comparison goes the other way. */
export interface RepositoryReversal extends RepositoryLead {
  baseline: string;
  challenger: string;
  repository: string;
  /** Whether the whole trial shows a lead. Without one, only a clear gap is a reversal. */
  ofLead: boolean;
  strength: 'clear' | 'within-noise' | 'too-few-tasks';
}

/** What a candidate's work would leave a reviewer. Only passes would be reviewed, so the means are over those. */
export interface PatchSummary {
  candidate: string;
  lines: number | null;
  files: number | null;
  farFiles: number | null;
  /** Of the passes that say: how many add a direct dependency. */
  addingDependencies: { passes: number; of: number } | null;
  /** The commonest reason first. */
  disqualified: { reason: string; passes: number }[];
  agentVersions: string[];
}

export interface TrialDetail {
  /** Empty unless there are two or more. */
  repositories: RepositoryResult[];
  /** Of the repositories' intervals, which share the trial's error rate. */
  confidence: number;
  /** The clear ones first, and then the widest. */
  reversals: RepositoryReversal[];
  patches: PatchSummary[];
  /** Where all that keeps the trial from decision-grade is attempts still to be run. */
  unfinished: { run: number; planned: number } | null;
}
