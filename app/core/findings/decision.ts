import { z } from 'zod';
import { Lookalike } from './board';
import { asWording, Bounds, figure, names } from './finding';
import { RaceResult } from './race';

/** What to do. Only a decision-grade trial can say `switch`, which a race does if it is clear or leans. */
const DecisionAction = z.enum(['switch', 'keep', 'trial', 'shortlist', 'need-evidence']);
export type DecisionAction = z.infer<typeof DecisionAction>;

/** Two options, by their names. */
const TrialPair = z.object({ baseline: z.string(), challenger: z.string() });
export type TrialPair = z.infer<typeof TrialPair>;

const Weakness = z.enum([
  'own-judgement',
  'self-reported',
  'runner-unknown',
  'votes',
  'leaked',
  'saturated',
  'mixed-agents',
  'second-hand',
]);
export type Weakness = z.infer<typeof Weakness>;

/** One column of evidence: a board that counts, or the team's own trial. */
const EvidenceColumn = z.object({
  /** The board's id; null for the trial. */
  board: z.string().nullable(),
  name: z.string(),
  /** The day of its newest figures, and so of its prices. */
  date: z.string().nullable(),
  carriesOver: z.boolean(),
  /** Whether it decides some pair of options. Otherwise it is context. */
  decides: z.boolean().default(true),
  tasks: figure.default(null),
  /** Whether its tasks are kept from the public, where that is known. */
  isPrivate: z.boolean().nullable().default(null),
  /** The weightiest first. */
  weaknesses: z.array(Weakness).default([]),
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
  /** Given where the row had more attempts than others in its column. */
  otherAttempts: z.string().nullable().default(null),
  selfReported: z.boolean().default(false),
});
export type OptionCell = z.infer<typeof OptionCell>;

/** A board, the trial or the list prices. Only a board has an id, and the trial has no date. */
const PriceSource = z.object({ board: z.string().nullable(), name: z.string(), date: z.string().nullable() });
export type PriceSource = z.infer<typeof PriceSource>;

/** An option's monthly bill, and where it comes from or why it has none. */
const Bill = z.object({
  basis: z.enum([
    'entered',
    'forecast',
    'seats',
    'trial',
    'ratio',
    'list-prices',
    'tasks',
    'no-price',
    'no-shared-price',
    'no-spend',
  ]),
  /** The middle of the band. */
  monthly: figure,
  /** Null for a figure that the user typed. */
  band: Bounds.nullable(),
  /** Its cost a task over today's. */
  ratio: figure,
  ratioBand: Bounds.nullable(),
  sources: z.array(PriceSource),
});
export type Bill = z.infer<typeof Bill>;

const LeadGrade = z.enum(['better', 'leans-better', 'level', 'leans-worse', 'worse']);
export type LeadGrade = z.infer<typeof LeadGrade>;

/** How one option compares with another, over the boards that decide their pair. */
const Lead = z.object({
  grade: LeadGrade,
  score: z.number(),
  /** Weak boards are those of votes, and tables that are not known to be independent. */
  basis: z.enum(['carries-over', 'independent', 'weak']),
  boards: names,
});
export type Lead = z.infer<typeof Lead>;

/** Why a challenger has a case (the first three), is undecided (the next two), or has none. */
const OptionStatus = z.enum([
  'ahead',
  'level-and-cheaper',
  'cheaper-all-in',
  'unjudged',
  'level',
  'no-cheaper',
  'saving-would-not-pay',
  'behind',
  'ruled-out',
  'refuted',
  'lead-would-not-pay',
  'raced',
  'shortlisted',
]);
export type OptionStatus = z.infer<typeof OptionStatus>;

const OptionResult = z.object({
  /** Unique: the model, with any effort and agent that the user gave. */
  name: z.string(),
  model: z.string(),
  /** As the user gave them. */
  effort: z.string().nullable(),
  agent: z.string().nullable(),
  instructions: z.string().optional(),
  /** Whether any board has run it in the user's agent; null where they named none. */
  seenInAgent: z.boolean().nullable(),
  /** One for each column; null where that lacks the option. */
  cells: z.array(OptionCell.nullable()),
  /** The names of the counted boards, by how it stands to today's option there. */
  aheadOn: names,
  tiedOn: names,
  behindOn: names,
  /** Against today's option. */
  lead: Lead.nullable().default(null),
  status: OptionStatus.nullable().default(null),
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

/** The race of the decision's entrants. */
const TrialOutlook = z.object({
  /** Dollars: the middle of its forecast, and the range that is likely. */
  cost: figure,
  likely: Bounds.nullable().default(null),
  /** Given where today's kept runs would stand in for new ones. */
  alone: z.literal(true).optional(),
});
export type TrialOutlook = z.infer<typeof TrialOutlook>;

/** What a move from today's option would save in a month, in dollars. Below zero it would cost more. */
const MonthlySaving = z.object({
  tasks: z.number(),
  /** Today's metered bill and cost a task, where `tasks` is the one over the other. */
  tasksFrom: z.object({ metered: z.number(), costPerTask: z.number() }).nullable(),
  /** As measured: the bill, where that is known, and the failed tasks at their price. */
  bill: figure,
  failures: z.number(),
  /** The race's saving a task, times `tasks`. It lies a little nearer zero than the sum of those two. */
  total: z.number(),
  band: Bounds,
});
export type MonthlySaving = z.infer<typeof MonthlySaving>;

/** A finished, decision-grade race that today's option ran in. */
const RaceOutcome = z.object({
  ending: RaceResult.shape.ending,
  /**
   * - `answers`: the ending is the decision.
   * - `too-few-tasks`: it ended before it could stop any option.
   * - `would-not-pay`, `would-pay`: our prices, as they are now, reverse its last comparison.
   * - `recorded`: we have decided on it, and another option is now in question.
   * - `moved`, `moved-to-loser`: today's option was one of its challengers.
   */
  bearing: z.enum([
    'answers',
    'too-few-tasks',
    'would-not-pay',
    'would-pay',
    'recorded',
    'moved',
    'moved-to-loser',
  ]),
  /** The challenger of its last comparison, and the saving with it at the locked cost of a failure. */
  rival: z.string().nullable(),
  saving: MonthlySaving.nullable(),
});
export type RaceOutcome = z.infer<typeof RaceOutcome>;

/** Why a board does not count. */
const Uncounted = z.enum([
  'not-coding',
  'lacks-options',
  'no-bands',
  'run-differently',
  'same-tasks',
  'same-source',
]);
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
  /** Up to three options that a trial should set against the pair's baseline, the strongest first. */
  entrants: names,
  /** The baseline and the first entrant. */
  pair: TrialPair.nullable(),
  /** With no option in use: those that no other is clearly better than. */
  shortlist: names,
  /** Challengers that a decision-grade trial has ruled out. */
  refuted: names,
  race: RaceOutcome.optional(),
  /** The boards without any one of which the answer would differ. */
  hangsOn: names.default([]),
  failureCost: z.object({ dollars: z.number(), assumed: z.boolean() }).nullable().default(null),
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
