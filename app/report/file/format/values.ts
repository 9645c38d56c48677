import { z } from 'zod';

export const calendarDay = z.iso.date();

export const StoredBounds = z.object({ low: z.number(), high: z.number() });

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
