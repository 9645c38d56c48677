import { z } from 'zod';
import { nonNegative, StoredSizes, StoredWorkKind } from './values';

export const StoredUnit = z.enum(['percent', 'rating', 'points', 'tokens']);
export const StoredSpreadMeaning = z.enum(['95', '90', 'standard-error', 'range']);
export const StoredCitation = z.object({
  source: z.string(),
  basis: z.enum(['computed', 'primary', 'second-hand', 'inferred', 'user']),
});

const fact = <T extends z.ZodType>(value: T) => StoredCitation.extend({ value }).nullable();
const factIfApplicable = <T extends z.ZodType>(value: T) =>
  fact(z.union([value, z.literal('not-applicable')]));

/** What the catalog, or the user, said of a board's benchmark. */
export const StoredFacts = z.object({
  id: z.string(),
  name: z.string(),
  measures: z.string(),
  scoreLabel: z.string(),
  unit: StoredUnit.nullable(),
  taskFamily: z.string(),
  instrument: fact(z.enum(['frozen-tasks', 'rolling-tasks', 'votes', 'live-signals', 'blend', 'usage'])),
  blendParts: fact(z.array(z.string())),
  kinds: fact(z.array(StoredWorkKind).min(1)),
  tasks: factIfApplicable(z.int().positive()),
  languages: factIfApplicable(z.record(z.string(), nonNegative)),
  sizes: factIfApplicable(StoredSizes),
  medianLines: fact(z.number()),
  gradedByTests: fact(z.boolean()),
  harness: fact(z.string()),
  attempts: factIfApplicable(z.int().positive()),
  retries: fact(z.boolean()),
  runs: factIfApplicable(z.int().positive()),
  runBy: fact(z.enum(['maintainers', 'submitters', 'both'])),
  heldOut: factIfApplicable(z.boolean()),
  publicSince: fact(z.string()),
  spread: fact(z.object({ meaning: StoredSpreadMeaning, coversTasks: z.boolean().nullable() })),
  defects: z.array(StoredCitation.extend({ summary: z.string(), finding: z.string() })),
  remarks: z.array(StoredCitation.extend({ text: z.string() })),
});
