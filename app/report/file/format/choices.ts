import { z } from 'zod';
import { StoredFacts, StoredSpreadMeaning } from './facts';
import { calendarDay, nonNegative } from './values';

export const StoredCheckId = z.enum([
  ...(['instrument', 'harness', 'attempts', 'who', 'exposure'] as const),
  ...(['kind', 'languages', 'change', 'tests', 'conventions'] as const),
  ...(['margin', 'bands', 'repeats', 'date'] as const),
]);
export const StoredCheckResult = z.enum(['pass', 'caution', 'fail', 'unknown']);
export const StoredAnswer = z.object({ result: StoredCheckResult, note: z.string() });

export const StoredFilters = z.object({
  harness: z.string().nullable(),
  attempts: z.string().nullable(),
  tasks: z.int().positive().nullable(),
  verified: z.boolean(),
  openWeights: z.boolean(),
});

const HandRow = z.object({
  key: z.string(),
  name: z.string(),
  score: z.number().nullable(),
  plusMinus: nonNegative.nullable(),
  tasks: z.int().positive().nullable(),
  harness: z.string().nullable(),
});

const Surcharge = z.enum(['long prompts', 'thinking tokens']);

export const StoredPriceList = z.object({
  name: z.string(),
  date: calendarDay,
  listings: z.array(z.tuple([z.string(), nonNegative, nonNegative, z.literal([0, 1])], Surcharge)),
  caching: z.record(z.string(), z.tuple([z.number().positive(), nonNegative])).optional(),
});

const RowPrice = z.object({
  input: z.number().positive(),
  output: z.number().positive(),
  cached: z.number().positive().optional(),
  row: z.string(),
  from: z
    .object({
      list: z.string(),
      key: z.string(),
      surcharges: z.array(Surcharge),
    })
    .nullable(),
  date: calendarDay,
});

/** What the user chose about a board. It refers to rows by their keys. */
export const StoredChoices = z.object({
  facts: StoredFacts,
  reading: z.object({
    tasks: z.int().positive().nullable(),
    spreadMeaning: StoredSpreadMeaning.nullable(),
    spreadCoversTasks: z.boolean(),
    date: calendarDay.nullable(),
  }),
  handRows: z.array(HandRow).default([]),
  prices: z
    .object({
      used: z.array(RowPrice),
      passedOver: z.array(z.object({ row: z.string(), reason: z.string() })),
      restored: z.array(z.string()).optional(),
    })
    .default({ used: [], passedOver: [] }),
  typedCosts: z.array(z.object({ key: z.string(), dollars: nonNegative })).default([]),
  escalation: z.object({ cheap: z.string(), strong: z.string() }).nullable().default(null),
  filters: StoredFilters,
  picked: z.array(z.string()).nullable(),
  unticked: z.array(z.string()).optional(),
  current: z.string().nullable(),
  answers: z.partialRecord(StoredCheckId, StoredAnswer),
});
