import { z } from 'zod';
import { StoredChoices, StoredPriceList } from './choices';
import { StoredProfile } from './profile';
import { StoredResults } from './results';
import { StoredBoard, StoredSource } from './snapshot';
import { StoredTrial } from './trial';
import { calendarDay, fraction, nonNegative, StoredWorkKind, twoNames } from './values';

const days = z.int().nonnegative();

const Thresholds = z.object({
  taskSetGap: fraction,
  saturated: fraction,
  languageOverlap: fraction,
  languageLacking: fraction,
  sizePass: fraction,
  sizeCaution: fraction,
  testsPass: fraction,
  testsCaution: fraction,
  matchedCover: fraction.default(0.8),
  matchedTasks: nonNegative.default(30),
  shareBehind: fraction,
  movingBoardDays: days,
  frozenBoardDays: days,
  mostUngraded: fraction.default(0.2),
  fewestTrialTasks: z.int().nonnegative().default(10),
  worthwhileSaving: z.number().min(0).max(1).default(0.2),
});

const Costing = z.object({
  monthlyTasks: z.int().positive(),
  monthlySpend: z.number().positive().nullable().default(null),
  spendIsEstimate: z.literal(true).optional(),
  failureCost: z.number().nonnegative().nullable().default(null),
  seats: z.array(z.object({ option: z.string(), monthly: z.number().nonnegative() })).default([]),
  priceFactors: z.array(z.object({ model: z.string(), factor: z.number().positive() })).optional(),
});

const ReportBoard = z
  .object({
    id: z.string(),
    snapshots: z.array(z.object({ board: StoredBoard, source: StoredSource })),
    active: z.int().nonnegative(),
    choices: StoredChoices,
  })
  .refine(({ snapshots, active }) => active < snapshots.length, {
    path: ['active'],
    error: 'the board has no such snapshot',
  });

const Round = z.object({
  decision: z.string(),
  notes: z.string(),
  decidedBy: z.string(),
  decidedOn: calendarDay.nullable(),
  asOf: calendarDay,
  answer: z.string(),
  trial: z.string().nullable(),
  file: z.string(),
});

/** Everything that the author brought and chose. */
export const StoredReport = z.object({
  title: z.string(),
  notes: z.string(),
  decision: z.string(),
  decidedBy: z.string().default(''),
  decidedOn: calendarDay.nullable().default(null),
  asOf: calendarDay,
  profile: StoredProfile,
  boards: z.array(ReportBoard),
  lineup: z
    .object({
      merges: z.array(twoNames),
      splits: z.array(z.string()),
      refused: z.array(twoNames),
      labelsAsPublished: z.literal(true).optional(),
      named: z.array(z.string()),
      current: z.string().nullable(),
    })
    .default({ merges: [], splits: [], refused: [], named: [], current: null }),
  priceList: StoredPriceList.nullable().default(null),
  costing: Costing.prefault({ monthlyTasks: 1000 }),
  pair: z
    .union([z.enum(['default', 'none']), z.object({ board: z.string(), a: z.string(), b: z.string() })])
    .default('default'),
  bestFor: z.string().nullable().default(null),
  thresholds: Thresholds,
  defaults: z.object({
    thresholds: Thresholds,
    costing: Costing,
    kinds: z.array(StoredWorkKind),
    asOf: calendarDay.nullable().default(null),
  }),
  trial: StoredTrial,
  removed: z.array(z.object({ name: z.string(), tag: z.string() })),
  rounds: z.array(Round).default([]),
});

const version = z.int().positive();

/** Version 2 of a report's file, unpacked, and without its `format`, `version` and `hashes`. */
export const StoredFile = z.object({
  method: version,
  methods: z.object({
    rule: version,
    pair: version,
    cost: version,
    compare: version,
    trial: version,
    decision: version,
  }),
  workedOut: z.array(z.enum(['decision'])).default([]),
  savedOn: calendarDay,
  typing: z.object({ screen: z.string(), label: z.string(), nth: z.int(), text: z.string() }).optional(),
  report: StoredReport,
  results: StoredResults,
});
export type StoredFile = z.output<typeof StoredFile>;
