import { z } from 'zod';
import { asWording, prose, StoredBounds } from './values';

const figure = z.number().nullable();
const names = z.array(z.string());
const name = z.string().nullable();

const Cell = z.object({
  row: z.string(),
  rowName: z.string(),
  score: z.number(),
  band: StoredBounds.nullable(),
  costPerTask: figure,
  relation: z.enum(['ahead', 'tie', 'behind']).nullable(),
  byTasks: z.enum(['ahead', 'behind']).nullable(),
  trails: z.boolean(),
  otherEffort: name,
  otherAgent: name,
});

const Option = z.object({
  name: z.string(),
  model: z.string(),
  effort: name,
  agent: name,
  seenInAgent: z.boolean().nullable(),
  cells: z.array(Cell.nullable()),
  aheadOn: names,
  tiedOn: names,
  behindOn: names,
  bill: z.object({
    basis: z.enum(['entered', 'seats', 'ratio', 'tasks', 'no-price', 'no-shared-price']),
    monthly: figure,
    column: z.int().nullable(),
    ratio: figure,
    ratios: StoredBounds.nullable(),
  }),
});

const BreakEven = z.object({
  dearer: z.string(),
  cheaper: z.string(),
  failureCost: z.number(),
  tie: z.boolean(),
  extraCost: z.number(),
  extraPoints: z.number(),
  column: z.int(),
});

const Reversals = z.object({ claims: z.int(), reversed: z.int() });

const TrackRecord = z.object({
  fit: z.enum(['same-work', 'other-work', 'other-work-and-harness', 'other-harness']),
  measured: Reversals.nullable(),
  best: Reversals,
  worst: Reversals,
});

const Outlook = z.object({
  tasks: z.int(),
  attempts: z.int(),
  cost: figure,
  confirms: z.number(),
  alone: z.literal(true).optional(),
  tasksForGap: figure,
  shown: z.object({ board: z.string(), points: z.number() }).nullable(),
});

export const StoredDecision = z.object({
  action: z.enum(['switch', 'keep', 'trial', 'shortlist', 'need-evidence']),
  today: name,
  todayIsBaseline: z.boolean(),
  effortsToAsk: names,
  challenger: name,
  pair: z.object({ baseline: z.string(), challenger: z.string() }).nullable(),
  shortlist: names,
  refuted: names,
  columns: z.array(z.object({ board: name, name: z.string(), date: name, carriesOver: z.boolean() })),
  uncounted: z.array(
    z.object({ board: z.string(), why: z.enum(['not-coding', 'lacks-options', 'no-bands', 'same-tasks']) }),
  ),
  options: z.array(Option),
  suggested: z.object({ board: z.string(), alsoTied: z.int() }).nullable(),
  breakEven: z.array(BreakEven),
  // The file does not hold the boards behind this, and a later release may count more of them.
  trackRecord: asWording(TrackRecord).nullable(),
  outlook: Outlook.nullable(),
  newer: z.object({ board: z.string(), models: names, agent: name, tied: z.boolean() }).nullable(),
  unlisted: z.array(z.object({ model: z.string(), others: names })),
});

const Card = z.object({
  id: z.enum(['trust', 'worth', 'settle', 'next']),
  title: prose,
  text: prose,
  note: prose,
});

export const StoredRecommendation = z.object({
  title: prose,
  paragraph: prose,
  assumptions: z.array(prose),
  cards: z.array(Card),
  newer: prose.nullable(),
  findings: z.array(prose),
  nextSteps: z.array(prose),
});
