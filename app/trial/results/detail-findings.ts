// What a trial shows beyond its verdict.

import { z } from 'zod';
import { Bounds, figure, finding, type Finding, names, type NoFigures } from '../../core/findings/finding';
import { Band, Scale, Standing } from '../../core/findings/standing';

/** One challenger against the baseline, in one repository. Points, challenger minus baseline. */
const RepositoryLead = z.object({ sharedTasks: z.number(), margin: z.number(), interval: Bounds });

const RepositoryResult = z.object({
  /** Null for the attempts whose repository is not known. */
  repository: z.string().nullable(),
  /** The valid candidates with a graded attempt there. The baseline has no lead. */
  candidates: z.array(
    z.object({ name: z.string(), tasks: z.number(), rate: z.number(), lead: RepositoryLead.nullable() }),
  ),
});
export type RepositoryResult = z.infer<typeof RepositoryResult>;

/** A repository in which a comparison goes the other way. */
const RepositoryReversal = RepositoryLead.extend({
  baseline: z.string(),
  challenger: z.string(),
  repository: z.string(),
  /** Whether the whole trial shows a lead. Without one, only a clear gap is a reversal. */
  ofLead: z.boolean(),
  strength: z.enum(['clear', 'within-noise', 'too-few-tasks']),
});
export type RepositoryReversal = z.infer<typeof RepositoryReversal>;

/** What a candidate's work would leave a reviewer. Only passes would be reviewed, so the means are over those. */
const PatchSummary = z.object({
  candidate: z.string(),
  lines: figure,
  files: figure,
  farFiles: figure,
  /** Of the passes that say: how many add a direct dependency. */
  addingDependencies: z.object({ passes: z.number(), of: z.number() }).nullable(),
  /** The commonest reason first. */
  disqualified: z.array(z.object({ reason: z.string(), passes: z.number() })),
  agentVersions: names,
});
export type PatchSummary = z.infer<typeof PatchSummary>;

export const TrialDetail = z.object({
  /** Empty unless there are two or more. */
  repositories: z.array(RepositoryResult),
  /** Of the repositories' intervals, which share the trial's error rate. */
  confidence: z.number(),
  /** The clear ones first, and then the widest. */
  reversals: z.array(RepositoryReversal),
  patches: z.array(PatchSummary),
  /** Where all that keeps the trial from decision-grade is attempts still to be run. */
  unfinished: z
    .object({ run: z.number(), planned: z.number(), mayStopEarly: z.literal(true).optional() })
    .nullable(),
});
export type TrialDetail = z.infer<typeof TrialDetail>;

/** How the runs bear on the order that a board gives a challenger and the baseline. */
export interface OrderFigures {
  tiedInBoth: NoFigures;
  separatedInRuns: { stands: 'ahead' | 'behind' };
  notConfirmed: { leaning: 'level' | 'same' | 'opposite' };
  held: NoFigures;
  reversed: NoFigures;
}

/** One comparison on one board, by the names of the board's rows. */
const BoardOrder = z.object({
  board: z.string(),
  baseline: z.string(),
  challenger: z.string(),
  /** How the challenger stands to the baseline on the board. */
  stands: z.enum(['ahead', 'tie', 'behind']),
  finding: finding<Finding<OrderFigures>>(),
});

const JudgedRow = Standing.extend({ score: z.number(), band: Band });

/** The boards that hold the most of a trial's valid candidates, and whether their order held. */
export const BoardVersusTrial = z.object({
  boards: z.array(
    z.object({
      board: z.object({ id: z.string(), name: z.string(), scale: Scale }),
      rows: z.array(JudgedRow),
    }),
  ),
  orders: z.array(BoardOrder),
});
export type BoardVersusTrial = z.infer<typeof BoardVersusTrial>;
