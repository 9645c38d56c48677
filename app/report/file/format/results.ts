import { z } from 'zod';
import { StoredBoardResult } from './board-results';
import { StoredDecision, StoredRecommendation } from './decision';
import { calendarDay, prose, StoredBounds, StoredFinding } from './values';

const figure = z.number().nullable();
const names = z.array(z.string());

const ModelLine = z.object({
  model: z.string(),
  current: z.boolean(),
  cells: z.array(z.union([z.object({ row: z.string(), variants: z.int() }), z.enum(['absent', 'left-out'])])),
  shortlistedOn: z.int(),
  behindOn: z.int(),
  splitOn: z.int(),
  absentFrom: z.int(),
});

const Flip = z.object({
  a: z.string(),
  b: z.string(),
  aEffort: z.string().nullable(),
  bEffort: z.string().nullable(),
  aheadOn: names,
  behindOn: names,
  findings: z.array(StoredFinding).default([]),
  causes: z.array(prose),
});

const BoardComparison = z.object({
  columns: names,
  evidence: z.array(names),
  models: z.array(ModelLine),
  unlisted: z.int(),
  flips: z.array(Flip),
  pairs: z.object({ compared: z.int(), flipped: z.int(), noise: z.int(), complete: z.boolean() }),
});

const Escalation = z.object({
  cheap: z.string(),
  strong: z.string(),
  chosen: z.boolean(),
  tasks: z.int(),
  escalated: z.number(),
  score: z.number(),
  band: StoredBounds,
  costPerTask: z.number(),
  costPerSuccess: figure,
  monthlyCost: z.number(),
  alone: z.object({ score: z.number(), costPerTask: z.number() }),
});

const BoardCost = z.object({
  id: z.string(),
  name: z.string(),
  monthlyTasks: z.int(),
  period: z.object({ from: calendarDay, to: calendarDay }).nullable(),
  cheapestTied: z.string().nullable(),
  nextCheaper: z.string().nullable(),
  bills: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      monthlyCost: z.number(),
      change: figure,
      typed: z.boolean(),
    }),
  ),
  pairable: names,
  escalation: Escalation.nullable(),
});

const PairTest = z.object({
  tasks: z.int(),
  outcomes: z.object({ both: z.int(), won: z.int(), lost: z.int(), neither: z.int() }).nullable(),
  margin: z.number(),
  interval: StoredBounds,
  p: z.number(),
  separated: z.boolean(),
  boardPairs: z.int(),
  repositories: z.array(
    z.object({ name: z.string(), tasks: z.int(), margin: z.number(), interval: StoredBounds }),
  ),
  nextRepository: z.object({ range: StoredBounds, tau: z.number() }).nullable(),
});

const Pair = z.object({ board: z.string(), a: z.string(), b: z.string(), test: PairTest.nullable() });

const TrialCandidate = z.object({
  name: z.string(),
  valid: z.boolean(),
  finding: StoredFinding.nullable().default(null),
  reason: prose.nullable(),
  tasks: z.int(),
  passed: z.int(),
  failed: z.int(),
  faults: z.int(),
  undetermined: z.int(),
  notRun: z.int(),
  rate: figure,
  band: StoredBounds.nullable(),
  extremes: StoredBounds.nullable(),
  allRunsRate: figure,
  cost: figure,
  uncosted: z.int(),
  costPerSuccess: figure,
  seconds: figure,
  tokens: figure,
  reviewMinutes: figure,
  newDependencies: figure,
});

const TrialVerdict = z.enum(['supported', 'refuted', 'inconclusive', 'invalid']);

const Comparison = z.object({
  baseline: z.string(),
  challenger: z.string(),
  verdict: TrialVerdict,
  sharedTasks: z.int(),
  margin: figure,
  interval: StoredBounds.nullable(),
  finding: StoredFinding.default({ reason: 'not-saved' }),
  text: prose,
});

const Trial = z.object({
  candidates: z.array(TrialCandidate),
  contests: z.array(Comparison),
  verdict: TrialVerdict.nullable(),
  grade: z.enum(['decision-grade', 'exploratory']),
  departures: z.array(prose),
  margin: z.number(),
  confidence: z.number(),
  findings: z
    .object({
      departures: z.array(StoredFinding),
      notes: z.array(StoredFinding),
      cautions: z.array(StoredFinding).optional(),
    })
    .default({ departures: [], notes: [] }),
  headline: prose,
  notes: z.array(prose),
  cautions: z.array(prose).optional(),
});

/** The results as they were presented: figures, findings and sentences. */
export const StoredResults = z.object({
  boards: z.array(StoredBoardResult),
  comparison: BoardComparison,
  trial: Trial.nullable(),
  costs: z.array(BoardCost),
  pair: Pair.nullable(),
  decision: StoredDecision,
  recommendation: StoredRecommendation,
});
