import { z } from 'zod';
import { asWording, Bounds, figure, names } from './finding';
import { Lookalike } from './board';

/** What to do. Only a decision-grade trial can say `switch`. */
const DecisionAction = z.enum(['switch', 'keep', 'trial', 'shortlist', 'need-evidence']);
export type DecisionAction = z.infer<typeof DecisionAction>;

/** Two options, by their names with their efforts. */
const TrialPair = z.object({ baseline: z.string(), challenger: z.string() });
export type TrialPair = z.infer<typeof TrialPair>;

/** One column of evidence: a board that counts, or the team's own trial. */
const EvidenceColumn = z.object({
  /** The board's id; null for the trial. */
  board: z.string().nullable(),
  name: z.string(),
  /** The day of its newest figures, and so of its prices. */
  date: z.string().nullable(),
  carriesOver: z.boolean(),
});
export type EvidenceColumn = z.infer<typeof EvidenceColumn>;

/** The row that stands for an option in one column. */
const OptionCell = z.object({
  row: z.string(),
  rowName: z.string(),
  score: z.number(),
  band: Bounds.nullable(),
  costPerTask: figure,
  /** How it stands to today's option; null for that one, or where the two cannot be compared. */
  relation: z.enum(['ahead', 'tie', 'behind']).nullable(),
  /** Where the bands tie but the task-by-task test tells the two apart. */
  byTasks: z.enum(['ahead', 'behind']).nullable(),
  /** Whether another option is ahead of it. */
  trails: z.boolean(),
  /** Given where the row ran at another effort, or in another agent, than the option's. */
  otherEffort: z.string().nullable(),
  otherAgent: z.string().nullable(),
});
export type OptionCell = z.infer<typeof OptionCell>;

/** Where an option's monthly bill comes from, or why it has none. */
const Bill = z.object({
  basis: z.enum(['entered', 'seats', 'ratio', 'tasks', 'no-price', 'no-shared-price']),
  monthly: figure,
  /** The position of the column that priced it. */
  column: figure,
  /** Its cost a task over today's, and the least and most of that over all the boards that price both. */
  ratio: figure,
  ratios: Bounds.nullable(),
});
export type Bill = z.infer<typeof Bill>;

const OptionResult = z.object({
  /** Unique: the model, with any effort and agent that the user gave. */
  name: z.string(),
  model: z.string(),
  /** As given, or else as it ran in the first column that has it. */
  effort: z.string().nullable(),
  agent: z.string().nullable(),
  /** Whether any board has run it in the user's agent; null where they named none. */
  seenInAgent: z.boolean().nullable(),
  /** One for each column; null where that lacks the option. */
  cells: z.array(OptionCell.nullable()),
  /** The names of the counted boards, by how it stands to today's option there. */
  aheadOn: names,
  tiedOn: names,
  behindOn: names,
  bill: Bill,
});
export type OptionResult = z.infer<typeof OptionResult>;

/** The dearer option pays once a failed task costs the team more than `failureCost`. */
const BreakEven = z.object({
  dearer: z.string(),
  cheaper: z.string(),
  failureCost: z.number(),
  /** Whether the gap in their rates is within a tie. */
  tie: z.boolean(),
  extraCost: z.number(),
  extraPoints: z.number(),
  column: z.number(),
});
export type BreakEven = z.infer<typeof BreakEven>;

/** How often leads whose bands were apart were reversed elsewhere. */
const Reversals = z.object({ claims: z.number(), reversed: z.number() });
export type Reversals = z.infer<typeof Reversals>;

/** The line of the track record that fits a board. Same work in another harness is not measured, so it has a range. */
const TrackRecord = z.object({
  fit: z.enum(['same-work', 'other-work', 'other-work-and-harness', 'other-harness']),
  measured: Reversals.nullable(),
  best: Reversals,
  worst: Reversals,
});
export type TrackRecord = z.infer<typeof TrackRecord>;

/** The usual trial of the decision's pair. */
const TrialOutlook = z.object({
  tasks: z.number(),
  attempts: z.number(),
  cost: figure,
  /** The smallest lead that it would confirm, and the gap that a board shows, in points. */
  confirms: z.number(),
  shown: z.object({ board: z.string(), points: z.number() }).nullable(),
  /** The tasks that it would take to confirm that gap; null where there is none. */
  tasksForGap: figure,
  /** Given where the challenger can run alone, against today's kept runs. */
  alone: z.literal(true).optional(),
});
export type TrialOutlook = z.infer<typeof TrialOutlook>;

/** Why a board does not count. */
const Uncounted = z.enum(['not-coding', 'lacks-options', 'no-bands', 'same-tasks']);
export type Uncounted = z.infer<typeof Uncounted>;

/** The one answer that every screen, export and command shows. Options are given by their names. */
export const Decision = z.object({
  action: DecisionAction,
  today: z.string().nullable(),
  /** Where the user named none, a trial's baseline stands in for the option in use. */
  todayIsBaseline: z.boolean(),
  /** The efforts that today's model has rows at, where it has several and the user gave none. */
  effortsToAsk: names,
  challenger: z.string().nullable(),
  /** The pair that a trial should set against each other, or has. */
  pair: TrialPair.nullable(),
  /** With no option in use: those that none is ahead of. */
  shortlist: names,
  /** Challengers that a decision-grade trial has ruled out. */
  refuted: names,
  columns: z.array(EvidenceColumn),
  uncounted: z.array(z.object({ board: z.string(), why: Uncounted })),
  /** Today's first. */
  options: z.array(OptionResult),
  /** Where the user named no options: the board whose leaders stand in, and how many more tie with them. */
  suggested: z.object({ board: z.string(), alsoTied: z.number() }).nullable(),
  breakEven: z.array(BreakEven),

  /** A file does not hold the boards behind this, and a later release may count more of them. */
  trackRecord: asWording(TrackRecord).nullable(),
  outlook: TrialOutlook.nullable(),
  /** Newer models that lead a counted board and are not among the options. */
  newer: z
    .object({ board: z.string(), models: names, agent: z.string().nullable(), tied: z.boolean() })
    .nullable(),
  /** Options that no board lists, with other names that may be theirs. */
  unlisted: z.array(Lookalike),
});
export type Decision = z.infer<typeof Decision>;
