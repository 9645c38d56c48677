import { z } from 'zod';

export const calendarDay = z.iso.date();
export const utcMoment = z.iso.datetime();
export const fraction = z.number().min(0).max(1);
export const nonNegative = z.number().nonnegative();
export const twoNames = z.tuple([z.string(), z.string()]);

export const StoredBounds = z.object({ low: z.number(), high: z.number() });

/** One amount for each size of change: 1–10, 11–50, 51–200 and over 200 lines. */
export const StoredSizes = z.tuple([nonNegative, nonNegative, nonNegative, nonNegative]);
export const StoredWorkKind = z.enum(['codebase-changes', 'exercises', 'terminal-tasks', 'new-apps', 'chat']);

/** Schemas that hold wording, which may change with no change of method. Only the hashes cover it. */
export const WORDING = z.registry();

export function asWording<T extends z.ZodType>(schema: T): T {
  WORDING.add(schema);
  return schema;
}

/** A result's sentence. A plain `z.string()` in the results is a name, which `verify` works out again. */
export const prose = asWording(z.string());

/** Any reason and any figures, so that a new reason needs no change of format. */
export const StoredFinding = z.object({ reason: z.string(), figures: z.unknown().optional() });
