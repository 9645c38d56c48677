import { z } from 'zod';
import { calendarDay, fraction, nonNegative, StoredSizes, StoredWorkKind } from './values';

const Weights = z.record(z.string(), nonNegative);
const Conventions = z.array(
  z.object({ kind: z.enum(['linter', 'types', 'ci', 'monorepo']), name: z.string() }),
);

const Scan = z.object({
  name: z.string(),
  place: z.string().optional(),
  commit: z.string().nullable(),
  branch: z.string().optional(),
  doubt: z.enum(['releases', 'pieces']).optional(),
  period: z.object({ from: calendarDay, to: calendarDay }).nullable(),
  changes: z.array(z.tuple([z.string(), z.int().positive(), z.boolean()])),
  bytes: Weights,
  conventions: Conventions,
  leftOut: z.array(z.object({ reason: z.string(), count: z.int(), of: z.enum(['commits', 'files']) })),
  notes: z.array(z.string()),
  weight: nonNegative.nullable(),
});

/** The same in a report and in a profile's own file. */
export const StoredProfile = z.object({
  name: z.string().nullable(),
  scans: z.array(Scan),
  corrections: z.object({
    languages: Weights.nullable(),
    sizes: StoredSizes.nullable(),
    withTests: fraction.nullable(),
    conventions: Conventions.nullable(),
  }),
  intent: z.object({
    choosing: z.enum(['model', 'agent']),
    harness: z.string().nullable(),
    attempts: z.int().positive().nullable(),
    kinds: z.array(StoredWorkKind).min(1),
    leastLines: z.int().positive().nullable(),
    mostLines: z.int().positive().nullable(),
  }),
});
