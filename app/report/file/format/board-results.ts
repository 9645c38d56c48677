import { z } from 'zod';
import { twoNames } from '../../../core/base';
import { HandAnswer, CheckId, CheckResult, Filters } from '../../../core/model/board-entry';
import { Citation, Unit } from '../../../core/catalog';
import { asWording, prose, StoredBounds, StoredFinding } from './values';

const figure = z.number().nullable();

// Version 1 kept a board's sentences without the findings behind them.
const finding = StoredFinding.nullable().default(null);

const Action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('find-benchmark'), label: prose, benchmark: z.string() }),
  z.object({ type: z.literal('filter'), label: prose, filters: Filters }),
  z.object({ type: z.literal('plan-trial'), label: prose, pair: twoNames.optional() }),
  z.object({
    type: z.enum(['describe-work', 'describe-board', 'add-board', 'all-candidates']),
    label: prose,
  }),
]);

/** Advice draws on the whole catalog of its day, which the file does not hold, so it cannot be worked out again. */
const NextStep = asWording(z.object({ advice: finding, text: prose, action: Action.nullable() }));

const ThresholdName = z.enum([
  ...(['taskSetGap', 'saturated', 'languageOverlap', 'languageLacking', 'sizePass', 'sizeCaution'] as const),
  ...(['testsPass', 'testsCaution', 'matchedCover', 'matchedTasks', 'shareBehind'] as const),
  ...(['movingBoardDays', 'frozenBoardDays', 'mostUngraded', 'fewestTrialTasks'] as const),
  'worthwhileSaving',
]);

const Check = z.object({
  id: CheckId,
  title: prose,
  result: CheckResult,
  computed: CheckResult,
  answer: HandAnswer.nullable(),
  findings: z.array(StoredFinding.extend({ result: CheckResult })).default([]),
  text: prose,
  brief: prose,
  tag: prose.nullable(),
  thresholds: z.array(ThresholdName),
  sources: asWording(z.array(Citation)),
  remedy: NextStep.nullable(),
});

const Question = z.object({
  id: z.enum(['measure', 'shape', 'margin']),
  title: prose,
  result: z.enum(['pass', 'fail', 'unknown']),
  gist: finding,
  summary: prose,
  remarks: asWording(z.array(z.object({ result: CheckResult, text: prose }))),
  checks: z.array(Check),
});

const Standing = z.object({
  key: z.string(),
  name: z.string(),
  model: z.string(),
  effort: z.string().nullable(),
  atStatedEffort: z.literal(true).optional(),
  attempts: z.string().nullable(),
  named: z.boolean(),
  score: figure,
  publishedScore: figure,
  band: StoredBounds.extend({
    from: z.enum(['tasks', 'repeats', 'one-task', 'published']),
    published: StoredBounds.nullable(),
  }).nullable(),
  firstTry: z.object({ score: z.number() }).nullable(),
  tasks: figure,
  harness: z.string().nullable(),
  bestRank: z.int().nullable(),
  worstRank: z.int().nullable(),
  shortlisted: z.boolean().nullable(),
  current: z.boolean(),
  costPerTask: figure,
  costPerSuccess: figure,
  onFrontier: z.boolean().nullable(),
  view: z.object({ matched: z.boolean(), otherScore: figure }).optional(),
});

const Matching = z.object({
  by: z.array(z.enum(['language', 'size'])),
  covered: z.number(),
  effectiveTasks: z.number(),
  tasks: z.int(),
  languages: z.array(z.string()),
  judged: z.boolean(),
  otherRows: z.array(Standing),
});

const Coverage = z.object({
  named: z.int(),
  absent: z.array(z.string()),
  leftOut: z.array(z.string()),
  lookalikes: z.array(z.object({ model: z.string(), others: z.array(z.string()) })).default([]),
  tag: prose,
  sentence: prose,
});

const MixLine = z.object({ label: z.string(), yours: figure, board: figure });
const LanguageLine = MixLine.extend({ languages: z.array(z.string()).default([]) });
const Extent = z.object({
  tasks: figure,
  newest: z.object({ day: z.string(), ofBoard: z.boolean() }).nullable(),
});
const HarnessScore = z.object({ harness: z.string(), score: z.number() });

export const StoredBoardResult = z.object({
  id: z.string(),
  name: z.string(),
  extent: Extent.nullable().default(null),
  byline: prose,
  scale: z.object({
    unit: Unit,
    higherIsBetter: z.boolean(),
    label: prose,
    percentSign: z.literal(true).optional(),
  }),
  coverage: Coverage.nullable(),
  verdict: z.enum(['shortlist', 'prior']),
  basis: finding,
  steering: z
    .object({
      by: z.array(z.enum(['thresholds', 'profile', 'facts'])),
      checks: z.array(z.object({ id: CheckId, otherwise: CheckResult })),
    })
    .optional(),
  headline: prose,
  lede: prose,
  warning: prose.nullable(),
  tag: prose,
  questions: z.array(Question),
  harnessEffects: z.array(
    z.object({ model: z.string(), harnesses: z.int(), lowest: HarnessScore, highest: HarnessScore }),
  ),
  mixes: z.object({ languages: z.array(LanguageLine), sizes: z.array(MixLine) }),
  rows: z.array(Standing),
  matching: Matching.nullable(),
  pricing: prose.nullable(),
  nextSteps: z.array(NextStep),
  dataNotes: z.array(StoredFinding).default([]),
  notes: z.array(prose),
});
